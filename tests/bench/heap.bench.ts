import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { paths } from '../../engine';
import { launchChromium, sessionCookies } from '../support/browser';
import { startMall } from '../support/mall';
import { report } from './report';

const READ_AFTER = [2, 10, 20, 40];
const ROUTES = [
  paths.custom({ id: 1 }),
  paths.store(3),
  paths.category([{ classifyId: 3, classifyName: '' }]),
  paths.search('impeller'),
  paths.product({ productId: 31101, skuId: 311011, shopId: 3 }),
  '/shopping-trolley',
  '/myOrder',
  '/activity/coupon',
  '/userInfo',
  paths.home(),
];

/** Playwright's own way would load its selector engine into the heap that is being measured. */
const evaluate = async (devTools: CDPSession, expression: string) =>
  (await devTools.send('Runtime.evaluate', { expression })).result.value;

async function visit(devTools: CDPSession, route: string) {
  await evaluate(devTools, `location.hash = ${JSON.stringify(route)}`);
  do await sleep(150);
  while (await evaluate(devTools, `!document.querySelector('main:not(:has([aria-busy=true]))')`));
  expect(await evaluate(devTools, 'document.title')).not.toContain('not found');
}

async function readHeap(devTools: CDPSession) {
  // The last screen's deferred drawing and pictures would otherwise count.
  await sleep(1500);
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  return { bytes: usedSize, nodes, listeners: jsEventListeners };
}

async function longVisit(origin: string, cookies, ...flags: string[]) {
  const browser = await launchChromium(...flags);
  try {
    // Tall, so that no block waits below the fold.
    const page = await browser.newPage({ viewport: { width: 1440, height: 4000 }, locale: 'en-US' });
    await page.context().addCookies(cookies);
    await page.goto(`${origin}/pc/`, { waitUntil: 'networkidle' });
    const devTools = await page.context().newCDPSession(page);

    const readings = [];
    for (let cycle = 1; cycle <= Math.max(...READ_AFTER); cycle++) {
      for (const route of ROUTES) await visit(devTools, route);
      if (READ_AFTER.includes(cycle)) readings.push(await readHeap(devTools));
    }
    return readings;
  } finally {
    await browser.close();
  }
}

const growth = (readings, index: number) =>
  `${(readings[index].bytes / 1e6).toFixed(2)} (${(readings[index].bytes / readings[0].bytes).toFixed(3)}×)`;

test('the heap over a long visit', async () => {
  const mall = await startMall();
  onTestFinished(() => mall.close());
  const origin = await mall.listen();
  const session = sessionCookies(await mall.as('buyer@example.com'), origin);

  const usual = await longVisit(origin, session);
  // Machine code lives in the same heap, and grows for as long as functions keep getting hot.
  const interpreted = await longVisit(origin, session, '--js-flags=--jitless');

  report(
    `Heap after collection, cycling through ${ROUTES.length} routes`,
    READ_AFTER.map((cycle, index) => ({
      'After cycle': cycle,
      'Heap, MB': growth(usual, index),
      'With the JIT off, MB': growth(interpreted, index),
      'DOM nodes': usual[index].nodes,
      Listeners: usual[index].listeners,
    })),
  );
});
