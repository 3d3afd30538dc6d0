// A browser that the first release left in the middle of a purchase comes back to that release's mall, upgraded.
import { addCart } from '../../services/contract/trade/cart';
import stored from '../fixtures/released-storage.json';
import { openFixture } from '../support/backups';
import { setUpBrowser } from '../support/browser';
import { goTo, hideCapabilities, press, shown } from '../support/buying';

const site = setUpBrowser();

test('its market, language, part list, unanswered order and payment code are all still there', async () => {
  await openFixture(site.mall, 'format-1.backup');
  const buyer = await site.mall.as('buyer@example.com');
  await buyer.call(addCart, { skuId: 311011, number: 2 });
  const { orderId } = JSON.parse(stored.sessionStorage.payCode);
  const page = await site.open(`/orderResult?orderId=${orderId}&type=1`, {
    as: buyer,
    // Without what is stored, this browser would get the French market and language.
    browserLanguage: 'fr-FR',
    prepare: async (blank) => {
      // Only a server that lists no way to pay has the cashier.
      await hideCapabilities(blank);
      await blank.addInitScript((state) => {
        if (sessionStorage.length > 0) return;
        Object.assign(localStorage, state.localStorage);
        Object.assign(sessionStorage, state.sessionStorage);
      }, stored);
    },
  });
  await shown(page, 'Scan the code with WeChat Pay');

  await page.unrouteAll();
  await goTo(page, '/quickOrder');
  await page.reload();
  await shown(page, 'No part has this number');
  const rows = page.getByRole('main').getByLabel(/^(Part number|Quantity), row/);
  expect(await rows.evaluateAll((inputs) => inputs.map(({ value }) => value))).toEqual([
    'NOR.0707-60',
    '3',
    'NO-SUCH-PART',
    '1',
  ]);
  expect(await page.getByRole('link', { name: /workbench/i }).count(), 'the demo strip').toBe(0);
  const kept = await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  expect(kept).toMatchObject({ lang: 'en', searchObj: stored.localStorage.searchObj });
  expect(JSON.parse(kept.marketInfo)).toMatchObject(JSON.parse(stored.localStorage.marketInfo));

  // The order is sent again with the key of its first attempt, so it cannot be placed twice.
  await goTo(page, '/placeOrder');
  const sending = page.waitForRequest('**/api/order/submit');
  await press(page, 'Place order');
  const [{ key }] = JSON.parse(stored.localStorage.orderAttempts);
  expect((await sending).headers()['idempotency-key']).toBe(key);
  await page.waitForURL(/orderResult/);
});
