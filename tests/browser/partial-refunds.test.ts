import { getAfterSales } from '../../services/contract/trade/after-sale';
import { decideAfterSale } from '../../services/contract/staff/trade';
import { orderPaths } from '../../screens/shared/paths/buying-paths';
import { accessibilityProblems } from '../support/browser';
import { amountShown, follow, goTo, press, setUpShopping, shown } from '../support/buying';

const shop = setUpShopping();
const { site } = shop;

const hasButton = async (scope, name) => (await scope.getByRole('button', { name }).count()) > 0;

/** Ten units at 38.00 in two bundles of five for 170.00, less a coupon of 10.00, plus 60.00 of freight. */
async function bundleOrder() {
  const [buyer, item] = [await shop.buyerWith(), await shop.trade.newItem({ price: 3800 })];
  await shop.trade.newCampaign(item, { kind: 'bundle', tiers: [{ quantity: 5, prices: { en: 17_000 } }] });
  await shop.trade.giveCoupon(buyer, 1000);
  return { buyer, ...(await shop.trade.order(buyer, [{ ...item, number: 10 }], 'paid')) };
}

test('3 of 10 units are refunded, the desk is left 7 to ship, and those can be claimed too', async () => {
  const { buyer, orderId, orderFormid } = await bundleOrder();
  const page = await site.open(orderPaths.detail(orderId), { as: buyer });
  async function applyFor(units, refund) {
    await follow(page, 'Refund or return');
    if (units) await page.getByRole('spinbutton').fill(units);
    await page.getByRole('combobox', { name: 'Reason' }).focus();
    await page.getByRole('combobox', { name: 'Reason' }).selectOption('Another reason');
    await amountShown(page, 'Refund amount', refund);
    await shown(page, 'after their share of the order’s coupons or bundle saving');
    await press(page, 'Send the request');
    await shown(page, 'Request under review');
  }
  async function decide(...decisions) {
    const [{ afterId }] = (await buyer.call(getAfterSales, {})).list;
    for (const decision of decisions) await shop.trade.staff.call(decideAfterSale, { afterId, decision });
    await goTo(page, orderPaths.detail(orderId));
    await page.reload();
  }

  await amountShown(page, 'Goods', '$380.00');
  await amountShown(page, 'Bundle saving', '−$40.00');
  await amountShown(page, 'Amount paid', '$390.00');
  await applyFor('3', '$117.00');
  await amountShown(page, 'Coupons and bundles', '−$15.00');

  const desk = await site.open(`/staff/orders?search=${orderFormid}`, { as: 'staff' });
  const row = desk.getByRole('row', { name: orderFormid });
  await row.getByText('Claim to decide').waitFor();
  expect(await hasButton(row, /^Ship/)).toBe(false);

  await decide('approve', 'refundPaid');
  await amountShown(page, 'Refunded', '−$117.00');
  await shown(page, '3 of 10');
  expect(await hasButton(page, 'Cancel order')).toBe(false);
  expect(await accessibilityProblems(page)).toEqual([]);

  await desk.reload();
  await row.getByRole('button', { name: /^Details/ }).click();
  const details = desk.getByRole('dialog');
  await details.getByText('−$117.00').waitFor();
  expect(await hasButton(details, /^Close order/)).toBe(false);
  await details.getByRole('button', { name: /^Ship/ }).click();
  expect(await details.getByLabel(/^Quantity to ship/).inputValue()).toBe('7');

  await applyFor(undefined, '$273.00');
  await decide('approve');
  await amountShown(page, 'To be refunded', '−$273.00');
  expect([
    await hasButton(page, 'Delete'),
    await page.getByRole('link', { name: 'Refund or return' }).count(),
  ]).toEqual([false, 0]);
});

test('on a phone a proforma shows every amount without scrolling sideways', async () => {
  const { buyer, orderId } = await bundleOrder();
  const page = await site.open(`/proforma?orderId=${orderId}`, { as: buyer, width: 360 });
  await amountShown(page, 'Bundle saving', '−40.00');
  await amountShown(page, 'Discounts', '−10.00');
  const rightEdges = await page
    .locator('main td, main dd')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(360);
  expect(await accessibilityProblems(page)).toEqual([]);
});
