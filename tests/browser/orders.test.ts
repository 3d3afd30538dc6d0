import { paths } from '../../engine/links/paths';
import { AfterSaleState, getAfterSale, getAfterSales } from '../../services/contract/trade/after-sale';
import { getShop } from '../../services/contract/catalogue/shops';
import { saveAddress } from '../../services/contract/people/addresses';
import { getMarkets } from '../../services/contract/people/markets';
import { getOwnReviews } from '../../services/contract/content/reviews';
import { approveBuyer, decideAfterSale, shipOrder } from '../../services/contract/staff/trade';
import { indexProducts } from '../../services/server/catalogue/search/search-index';
import { onlyRow } from '../../services/server/platform/queries/only-row';
import { afterSalePaths, orderPaths, paymentPath } from '../../screens/shared/paths/buying-paths';
import { accessibilityProblems } from '../support/browser';
import {
  amountShown,
  follow,
  goTo,
  expectHeading,
  ordersOf,
  PICTURE,
  press,
  pressAndConfirm,
  setUpShopping,
  shown,
} from '../support/buying';
import { eventually, layoutProblems, productCards } from '../support/page-checks';
import { ADDRESS, cartLines } from '../support/trade';

const shop = setUpShopping();
const { site } = shop;

const chooseReason = (page, reason) => page.getByRole('combobox', { name: 'Reason' }).selectOption(reason);
const claimOf = async (buyer) => onlyRow((await buyer.call(getAfterSales, {})).list);

async function decide(page, { afterId }, decision) {
  await shop.trade.staff.call(decideAfterSale, { afterId, decision, reason: 'No fault found' });
  await page.reload();
}

test('a buyer registers, is approved, buys from two shops with a coupon, reviews and is refunded', async () => {
  const { staff } = shop.trade;
  const items = [await shop.trade.newItem(), await shop.trade.newItem({ shopId: 2, price: 30_000 })];
  await site.mall.run(() => indexProducts(items.map(({ productId }) => productId)));
  const email = 'journey@example.com';
  const page = await site.open('/myOrder');
  const dialog = page.getByRole('dialog');
  async function fill(typed) {
    for (const [label, text] of Object.entries(typed))
      await dialog.getByLabel(label, { exact: true }).fill(text);
  }

  await dialog.getByRole('button', { name: 'Register' }).click();
  await fill({
    Email: email,
    Password: 'Slurry#2030',
    Name: 'Test buyer',
    Phone: '+12025550188',
    Company: 'Test mine',
  });
  await shop.enterCode(page);
  for (const label of ['Position', 'Country or mine location'])
    await dialog.getByRole('combobox', { name: label }).selectOption({ index: 1 });
  await dialog.getByRole('checkbox').check();
  await press(page, 'Create account');
  await page.getByText('Your account is being reviewed').waitFor();

  const buyer = await site.mall.as(email);
  const market = (await staff.call(getMarkets)).find(({ marketCode }) => marketCode === 'en');
  await staff.call(approveBuyer, { buyerUserId: buyer.account.id, marketId: market.id });
  await shop.trade.giveCoupon(await shop.buyerWith(), 2000, { name: { en: 'Journey coupon' } });
  await goTo(page, paths.coupons());
  await page.reload();
  await press(page, 'Claim Journey coupon');
  await page.getByText('The coupon is now in your account').waitFor();

  for (const [index, price] of ['$100.00', '$300.00'].entries()) {
    await page.getByRole('combobox', { name: 'Search' }).fill('test part');
    await page.keyboard.press('Enter');
    await follow(productCards(page).filter({ hasText: price }), 'Test part');
    await press(page, 'Add to cart');
    await page.getByRole('button', { name: `Cart, ${index + 1} item` }).waitFor();
  }
  await goTo(page, '/shopping-trolley');
  await press(page, 'Check out');
  await press(page, 'Add an address');
  await dialog.getByLabel('Country or territory').selectOption('TV');
  await fill({
    Consignee: 'Mill stores',
    Phone: '+12025550188',
    City: 'Funafuti',
    'Street address': 'Wharf 1',
  });
  await press(page, 'Save address');
  await shown(page, 'Ex works');
  await amountShown(page, 'To pay', '$380.00');
  await press(page, /^Place order/);
  await press(page, 'Mark as paid (demo)');
  await expectHeading(page, 'Payment received');
  await page.getByRole('link', { name: /^\d+ unread messages/ }).waitFor();

  const order = (await ordersOf(buyer)).find(({ shopId }) => shopId === 1);
  await staff.call(shipOrder, { orderId: order.orderId, express: 3, deliverFormid: 'TRACK-1' });
  await follow(page, order.orderFormid);
  await shown(page, 'TRACK-1');
  await amountShown(page, 'Amount paid', '$95.00');
  await pressAndConfirm(page, 'Confirm receipt');

  await follow(page, 'Write a review');
  await page.getByRole('radiogroup', { name: 'Overall' }).getByLabel('4 out of 5').check();
  await page.getByRole('radiogroup', { name: 'Service' }).getByLabel('5 out of 5').check();
  await page.getByLabel('Your review').fill('Fits <b>well</b>');
  await press(page, 'Post the review');
  await shown(page, 'Thank you for your review');
  const view = () => page.evaluate(() => [scrollY, document.activeElement.innerText.split('\n')[0]]);
  await expect.poll(view, { timeout: 20_000 }).toEqual([0, 'Thank you for your review']);
  await follow(page.getByRole('main'), 'My reviews');
  await shown(page, 'Fits <b>well</b>');
  await follow(page, 'Add to the review');
  await page.getByLabel('Additional review').fill('Cracked in a week');
  await press(page, 'Post the review');
  await shown(page, 'Added the same day');
  expect((await buyer.call(getOwnReviews, {})).page.list).toMatchObject([
    { star: 4, des: 4, attitude: 5, addComment: 'Cracked in a week' },
  ]);

  await goTo(page, orderPaths.detail(order.orderId));
  await follow(page, 'Refund or return');
  await page.getByLabel('Refund, keeping the goods').check();
  await chooseReason(page, 'Manufacturing defect');
  await amountShown(page, 'Refund amount', '$95.00');
  await press(page, 'Send the request');
  await shown(page, 'Request under review');
  await decide(page, await claimOf(buyer), 'approve');
  await shown(page, 'Your refund has been sent');
  expect(await claimOf(buyer)).toMatchObject({ afterState: AfterSaleState.refunded, price: 95 });
}, 180_000);

test('the order list sorts orders into tabs, finds one, cancels, buys again and deletes', async () => {
  const buyer = await shop.buyerWith();
  const item = await shop.trade.newItem();
  const unpaid = await shop.trade.order(buyer, [item]);
  const done = await shop.trade.order(buyer, [item], 'done');
  const page = await site.open(orderPaths.list(), { as: buyer });
  const codes = () => page.getByRole('tabpanel').locator('a > strong').allTextContents();
  await eventually(codes).toEqual([done.orderFormid, unpaid.orderFormid]);
  expect([await accessibilityProblems(page), await layoutProblems(page)]).toEqual([[], []]);

  await page.getByRole('tab', { name: 'To review' }).click();
  await eventually(codes).toEqual([done.orderFormid]);
  await page.getByRole('tab', { name: 'All orders' }).click();
  await page.getByLabel('Search orders').fill(unpaid.orderFormid);
  await page.keyboard.press('Enter');
  await eventually(codes).toEqual([unpaid.orderFormid]);

  await pressAndConfirm(page, 'Cancel order');
  await press(page, 'Buy again');
  await expectHeading(page, 'Summary');
  expect(await cartLines(buyer)).toMatchObject([{ skuId: item.skuId }]);
  await goTo(page, paymentPath.ofOrder(unpaid.orderId));
  await expectHeading(page, 'This order did not go through');

  await goTo(page, orderPaths.detail(unpaid.orderId));
  await pressAndConfirm(page, 'Delete');
  await eventually(codes).toEqual([done.orderFormid]);
  await goTo(page, orderPaths.detail(unpaid.orderId));
  await expectHeading(page, 'Order not found');
});

test('a return of some units, with pictures, is appealed and sent back, another is withdrawn, and a late cancellation is refused', async () => {
  const buyer = await shop.buyerWith();
  const { orderId } = await shop.trade.order(buyer, [{ ...(await shop.trade.newItem()), number: 3 }], 'done');
  const page = await site.open(afterSalePaths.apply(orderId), { as: buyer });
  await page.getByRole('spinbutton').fill('2');
  await page.getByLabel('Explanation').fill('The bore is undersize');
  await page.getByLabel('Pictures').setInputFiles([PICTURE, PICTURE, PICTURE, PICTURE]);
  await shown(page, 'No more than 3 can be added');
  await press(page, 'Send the request');
  await shown(page, 'Please give a reason');
  await chooseReason(page, 'Does not fit the pump');
  await amountShown(page, 'Refund amount', '$200.00');
  expect([await accessibilityProblems(page), await layoutProblems(page)]).toEqual([[], []]);

  await page.route('**/api/after/submit', (route) => route.abort(), { times: 1 });
  await press(page, 'Send the request');
  await shown(page, 'Oops, the network went astray');
  await press(page, 'Send the request');
  await page.getByRole('button', { name: 'Picture 3 of 3' }).waitFor();
  const claim = await claimOf(buyer);

  await decide(page, claim, 'reject');
  await shown(page, 'Reason: No fault found');
  await press(page, 'Appeal');
  await page.getByLabel('Why should it be decided again?').fill('Please measure it');
  await press(page, 'Send');
  await shown(page, 'Appeal under review');

  await decide(page, claim, 'approve');
  await press(page, 'Enter the return shipment');
  await page.getByLabel('Carrier').selectOption({ index: 1 });
  await page.getByLabel('Tracking number').fill('BACK-1');
  await press(page, 'Send');
  await shown(page, 'On its way back');
  expect(await buyer.call(getAfterSale, { afterId: claim.afterId })).toMatchObject({
    price: 200,
    explain: 'The bore is undersize',
    deliverFormid: 'BACK-1',
  });

  const unshipped = await shop.trade.order(buyer, [await shop.trade.newItem()], 'paid');
  await goTo(page, afterSalePaths.apply(unshipped.orderId));
  await chooseReason(page, 'Another reason');
  expect(await page.getByRole('main').getByRole('radio').count()).toBe(1);
  await press(page, 'Send the request');
  await pressAndConfirm(page, 'Withdraw');
  await shown(page, 'Request closed');

  await follow(page, unshipped.orderFormid);
  await page.getByRole('button', { name: 'Cancel order' }).click();
  await shop.trade.staff.call(shipOrder, {
    orderId: unshipped.orderId,
    express: 3,
    deliverFormid: 'TRACK-2',
  });
  await press(page, /^Confirm$/);
  await shown(page, 'TRACK-2');
  await page.getByText('because the order has been shipped').waitFor();
});

test('an order that the buyer collects says that it is ready, and where the shop is', async () => {
  const buyer = await site.mall.newBuyer();
  await buyer.call(saveAddress, {
    ...ADDRESS,
    receiveAdress: 'Mongolia-Ulaanbaatar-Ulaanbaatar',
    ifDefault: 1,
  });
  const { orderId } = await shop.trade.order(buyer, [{ shopId: 3, skuId: 311011 }], 'paid');
  await shop.trade.staff.call(shipOrder, { orderId });
  const { shopAdress } = await buyer.call(getShop, { shopId: 3 });
  expect(shopAdress).not.toBe('');

  const page = await site.open(`/orderDetail?orderId=${orderId}`, { as: buyer });
  await shown(page, 'Ready to collect');
  await shown(page, shopAdress);
});
