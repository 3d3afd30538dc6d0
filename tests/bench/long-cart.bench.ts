import { MAX_LINES } from '../../services/contract/trade/lines';
import { getOrders } from '../../services/contract/trade/orders';
import { addRows } from '../../services/contract/trade/quick-order';
import { db } from '../../services/server/platform/context';
import { products } from '../../services/server/schema/catalogue/products';
import { goTo, press, setUpShopping, shown } from '../support/buying';
import { copyNumbered, growCatalogue } from '../support/grow-catalogue';
import { millisecondsOf, report } from './report';

const shopping = setUpShopping();
const { site } = shopping;

/** Takes a cart of this many lines to its order's page, and times each step until its result is on the screen. */
async function journey(length: number) {
  const buyer = await shopping.buyerWith();
  const rows = Array.from({ length }, (_, index) => ({
    row: index + 1,
    partNumber: copyNumbered(index + 1).partNumber,
    quantity: '2',
    pumpTag: `P-${index % 40}`,
    reference: `WO-${index}`,
  }));
  await buyer.call(addRows, { rows });
  const page = await site.open('/quickOrder', { as: buyer });
  page.setDefaultTimeout(120_000);
  await page.getByRole('button', { name: /^Cart/ }).getByText(/\d/).waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;

  const results = [];
  async function step(name: string, work: () => Promise<unknown>) {
    const before = await busySeconds();
    const wait = await millisecondsOf(work);
    // The cart is read again after an edit, and that work belongs to the step too.
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(length > 100 ? 4000 : 500);
    results.push({
      Lines: length,
      Step: name,
      'Wait, ms': Math.round(wait),
      'Page’s thread, ms': Math.round(1000 * ((await busySeconds()) - before)),
      'Height, px': await page.evaluate(() => document.querySelector('main').offsetHeight),
    });
  }
  const search = page.locator('main input[type=search]');
  const firstLine = () => shown(page, 'Ref. WO-');

  await step('Open the cart', () => goTo(page, '/shopping-trolley').then(firstLine));
  await step('Raise a quantity', async () => {
    await page.locator('[aria-label="One more"]').first().click();
    await page.locator('[aria-valuenow="3"]').waitFor();
  });
  await step('Find a line', () => search.fill(rows[7].partNumber).then(() => shown(page, '1 of ')));
  await step('Open the checkout', () => press(page, 'Check out').then(() => shown(page, 'Place order')));
  await step('Place the order', () => press(page, /^Place order/).then(() => page.waitForURL(/orderResult/)));
  const [{ orderId }] = (await buyer.call(getOrders, {})).list;
  await step('Open the order', () => goTo(page, `/orderDetail?orderId=${orderId}`).then(firstLine));
  return results;
}

test('a long cart, from opening it to its order’s page', { timeout: 600_000 }, async () => {
  await growCatalogue(site.mall, MAX_LINES);
  // With one shop, all the lines become one order.
  await site.mall.run(() => db().update(products).set({ shopId: 1, shopGroupId: null }));
  report('One run of each step, with a pump tag and a reference on every line', [
    ...(await journey(60)),
    ...(await journey(MAX_LINES)),
  ]);
});
