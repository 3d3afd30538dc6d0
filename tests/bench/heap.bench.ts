import type { CDPSession } from 'playwright-core';
import { paths } from '../../engine';
import { setUpBrowser } from '../support/browser';
import { goTo } from '../support/buying';
import { settled } from '../support/page-checks';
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

const { open } = setUpBrowser();

/** What V8 has compiled lives in the same heap, and grows for as long as functions keep getting hot. */
async function compiledBytes(devTools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return bytes;
}

async function readHeap(devTools: CDPSession) {
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize: all } = await devTools.send('Runtime.getHeapUsage');
  const { jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
  return { all, data: all - (await compiledBytes(devTools)), listeners };
}

test('the heap over a long visit', async () => {
  const page = await open(paths.home(), { as: 'buyer', height: 4000 });
  const devTools = await page.context().newCDPSession(page);

  const readings = [];
  for (let cycle = 1; cycle <= Math.max(...READ_AFTER); cycle++) {
    for (const route of ROUTES) {
      await goTo(page, route);
      await page.waitForTimeout(150);
      await settled(page);
      expect(await page.title()).not.toContain('not found');
    }
    if (!READ_AFTER.includes(cycle)) continue;
    // The last screen's deferred drawing and pictures would otherwise count.
    await page.waitForTimeout(1500);
    readings.push({ cycle, ...(await readHeap(devTools)) });
  }

  const [second] = readings;
  const growth = (now: number, then: number) => `${(now / 1e6).toFixed(2)} (${(now / then).toFixed(3)}×)`;
  report(
    `Heap after collection, cycling through ${ROUTES.length} routes`,
    readings.map(({ cycle, all, data, listeners }) => ({
      'After cycle': cycle,
      'Heap, MB': growth(all, second.all),
      'Without compiled code, MB': growth(data, second.data),
      Listeners: listeners,
    })),
  );
});
