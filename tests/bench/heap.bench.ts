import { paths } from '../../engine';
import { setUpBrowser } from '../support/browser';
import { goTo } from '../support/buying';
import { settled } from '../support/page-checks';
import { report } from './report';

const CYCLES = 20;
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

test('the heap over a long visit', async () => {
  const page = await open(paths.home(), { as: 'buyer', height: 4000 });
  const devTools = await page.context().newCDPSession(page);

  const readings = [];
  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    for (const route of ROUTES) {
      await goTo(page, route);
      await page.waitForTimeout(150);
      await settled(page);
      expect(await page.title()).not.toContain('not found');
    }
    for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    readings.push({ cycle, usedSize, ...(await devTools.send('Memory.getDOMCounters')) });
  }

  const [, second] = readings;
  report(
    `Heap after collection, cycling through ${ROUTES.length} routes`,
    readings
      .filter(({ cycle }) => [2, 10, CYCLES].includes(cycle))
      .map(({ cycle, usedSize, nodes, jsEventListeners }) => ({
        'After cycle': cycle,
        'Heap, MB': (usedSize / 1e6).toFixed(2),
        'Against the second': (usedSize / second.usedSize).toFixed(3),
        Nodes: nodes,
        Listeners: jsEventListeners,
      })),
  );
});
