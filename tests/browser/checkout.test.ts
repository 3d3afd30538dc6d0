import { eq } from 'drizzle-orm';
import type { Locator, Page } from 'playwright-core';
import { checkoutPath, paymentPath } from '../../screens/shared/paths/buying-paths';
import { CouponState } from '../../services/contract/states';
import { getOwnCoupons } from '../../services/contract/catalogue/coupons';
import { getOrder, OrderState } from '../../services/contract/trade/orders';
import { PayTarget } from '../../services/contract/trade/pay-target';
import { PaymentMode, uploadReceipt } from '../../services/contract/trade/payment';
import { confirmTransfer, rejectReceipt } from '../../services/contract/staff/trade';
import { onlyRow } from '../../services/server/platform/queries/only-row';
import { tokens } from '../../services/server/schema/people/accounts';
import { db } from '../../services/server/platform/context';
import { skuPrices } from '../../services/server/schema/catalogue/products';
import { accessibilityProblems, sidewaysOverflow } from '../support/browser';
import {
  amountShown,
  expectHeading,
  hideCapabilities,
  loseReplies,
  offerAlipay,
  ordersOf,
  PICTURE,
  press,
  secondTab,
  setUpShopping,
} from '../support/buying';
import { holdImport } from '../support/held-import';
import { cartLines, PIXEL, settle, upload, type Item } from '../support/trade';

const shop = setUpShopping();
const { site } = shop;
const PLACED = 'Order placed, awaiting payment';

const buyNow = (item: Item) => checkoutPath.buyNow({ number: 1, ...item });
const placeButton = (page: Page) => page.locator('button:not([aria-busy])', { hasText: 'Place order' });

/** Tabs to a control, so that one out of the keyboard's reach fails the test. */
async function tabTo(control: Locator, key?: string) {
  await control.waitFor();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; !(await hasFocus()); presses++) {
    expect(presses).toBeLessThan(60);
    await control.page().keyboard.press('Tab');
  }
  if (key) await control.page().keyboard.press(key);
}

test('a first purchase from two shops, with coupons and a new address, by keyboard alone', async () => {
  const buyer = await shop.buyerWith(await shop.trade.newItem(), await shop.trade.newItem({ shopId: 2 }));
  await shop.trade.giveCoupon(buyer, 500);
  await shop.trade.giveCoupon(buyer, 2000);
  await shop.trade.giveCoupon(buyer, 1000, { shopId: 1 });
  const page = await site.open('/shopping-trolley', { as: buyer });
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  async function typeInto(label: string, text: string) {
    await tabTo(page.getByLabel(label).first());
    await page.keyboard.type(text);
  }

  await tabTo(page.getByRole('spinbutton').first(), 'ArrowUp');
  await tabTo(button('Check out'), 'Enter');
  await amountShown(page, 'Platform coupon', '−$20.00');
  await amountShown(page, 'Shop coupon', '−$10.00');

  await tabTo(button('Add an address'), 'Enter');
  await typeInto('Consignee', 'Mill stores');
  await typeInto('Phone', '+976 7000 0000');
  await typeInto('Country or territory', 'Tuvalu');
  await typeInto('City', 'Funafuti');
  await typeInto('Street address', 'Wharf 1');
  await page.keyboard.press('Enter');
  await page.getByText('Ex works: there is no freight rate').first().waitFor();

  await typeInto('Note to the shop', 'Crate it');
  await tabTo(button(/^\$5 /), 'Space');
  await amountShown(page, 'To pay', '$285.00');
  await typeInto('Your purchase-order number', 'PO-77');
  expect(await accessibilityProblems(page)).toEqual([]);
  await tabTo(placeButton(page), 'Enter');
  await tabTo(button('Mark as paid (demo)'), 'Enter');
  await expectHeading(page, 'Payment received');

  const orders = await Promise.all(
    (await ordersOf(buyer)).map(({ orderId }) => buyer.call(getOrder, { orderId })),
  );
  const paid = {
    state: OrderState.pendingShipment,
    purchaseOrderNumber: 'PO-77',
    receiveName: 'Mill stores',
  };
  expect(orders).toMatchObject([paid, paid]);
  expect(orders.map(({ remark }) => remark).toSorted()).toEqual(['', 'Crate it']);
  expect(orders.reduce((cents, { payable }) => cents + Math.round(payable * 100), 0)).toBe(28_500);
  expect(await cartLines(buyer)).toEqual([]);
});

describe('one order, and the coupon used once', () => {
  async function checkout(from: 'cart' | 'product') {
    const item = await shop.trade.newItem();
    const buyer = await shop.buyerWith(item);
    await shop.trade.giveCoupon(buyer, 500);
    const page = await site.open(from === 'cart' ? checkoutPath.cart() : buyNow(item), { as: buyer });
    const outcome = async () => ({
      discounts: (await ordersOf(buyer)).map(({ discountPrice }) => discountPrice),
      coupons: (await buyer.call(getOwnCoupons)).map(({ state }) => state),
      stock: await shop.trade.stockOf(item),
    });
    return { page, outcome };
  }
  const ONCE = { discounts: [5], coupons: [CouponState.used], stock: 99 };

  test('after a double click, while the cart’s other tab stands down', async () => {
    const { page, outcome } = await checkout('cart');
    const tab = await secondTab(page);
    await placeButton(tab).waitFor();
    await placeButton(page).dblclick();
    await expectHeading(page, PLACED);
    await tab.getByText('Nothing to check out').waitFor();
    expect(await outcome()).toEqual(ONCE);
  });

  test('from two tabs', async () => {
    const { page, outcome } = await checkout('product');
    await placeButton(page).waitFor();
    const tab = await secondTab(page);
    await placeButton(tab).waitFor();
    for (const each of [page, tab]) {
      await placeButton(each).click();
      await expectHeading(each, PLACED);
    }
    expect(tab.url()).toBe(page.url());
    expect(await outcome()).toEqual(ONCE);
  });

  test('after a lost reply', async () => {
    const { page, outcome } = await checkout('cart');
    await loseReplies(page, '/order/submit', 1);
    await placeButton(page).click();
    await expectHeading(page, PLACED);
    expect(await outcome()).toEqual(ONCE);
  });
});

test('a server without idempotency is never asked twice', async () => {
  const item = await shop.trade.newItem();
  const page = await site.open(buyNow(item), { as: await shop.buyerWith(), prepare: hideCapabilities });
  const sent = await loseReplies(page, '/order/submit');
  await placeButton(page).click();
  await page.getByText('Look for it before you place it again').waitFor();
  expect(sent.map((headers) => headers['idempotency-key'])).toEqual([undefined]);
});

test('what was typed survives an expired token and a changed price, which is asked about again', async () => {
  const password = 'Checkout#2026';
  const buyer = await shop.trade.newBuyer({ password });
  const item = await shop.trade.newItem();
  const page = await site.open(buyNow(item), { as: buyer });
  await page.getByLabel('Your purchase-order number').fill('PO-78');
  await site.mall.run(() => db().delete(tokens).where(eq(tokens.accountId, buyer.account.id)));
  await placeButton(page).click();

  const login = page.getByRole('dialog');
  await login.getByLabel('Email').fill(buyer.account.email);
  expect(await page.locator('main').textContent()).not.toContain('$');
  await login.getByLabel('Password', { exact: true }).fill(password);
  const settled = page.waitForResponse('**/api/order/getSettlement');
  await page.keyboard.press('Enter');
  await settled;

  const again = await site.mall.as(buyer.account.email);
  await site.mall.run(() =>
    db().update(skuPrices).set({ price: 12_000 }).where(eq(skuPrices.skuId, item.skuId)),
  );
  const { payable } = (await settle(again, [item])).breakdown;
  await placeButton(page).click();
  await page.getByText(`to $${payable.toFixed(2)}, so nothing was ordered`).waitFor();
  await placeButton(page).click();
  await expectHeading(page, PLACED);
  expect(await ordersOf(again)).toMatchObject([{ payable, purchaseOrderNumber: 'PO-78' }]);
});

test('a checkout during an import is told to try again, and keeps what was typed', async () => {
  const [buyer, item] = [await shop.trade.newBuyer(), await shop.trade.newItem()];
  const page = await site.open(buyNow(item), { as: buyer });
  await page.getByLabel('Your purchase-order number').fill('PO-79');
  const importing = await holdImport(site.mall, item);
  await placeButton(page).click();
  await page.getByRole('alert').getByText('The mall is busy').waitFor();
  await importing.finish();

  await placeButton(page).click();
  await expectHeading(page, PLACED);
  expect(await ordersOf(buyer)).toMatchObject([{ purchaseOrderNumber: 'PO-79' }]);
});

test('a transfer: its details, a receipt that is turned down, and another', async () => {
  const buyer = await shop.buyerWith();
  const { orderId, transfer } = await shop.trade.order(buyer, [await shop.trade.newItem()]);
  const page = await site.open(paymentPath.ofOrder(orderId), { as: buyer, width: 360 });
  const file = page.getByLabel('Receipt file');
  async function sendReceipt() {
    await file.setInputFiles(PICTURE);
    await page.getByRole('img', { name: 'Uploaded file 1' }).waitFor();
    await press(page, 'Send the receipt');
    await expectHeading(page, 'Receipt sent, awaiting confirmation');
  }

  await page.getByRole('definition').getByText(transfer.reference).waitFor();
  await file.setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('paid') });
  await page.getByText('notes.txt is not a kind of file').waitFor();
  expect([await accessibilityProblems(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
  await sendReceipt();

  await shop.trade.staff.call(rejectReceipt, { orderId, reason: 'Unreadable' });
  await page.reload();
  await page.getByText('Your last receipt was not accepted: Unreadable').waitFor();

  // Another tab sends one while this page's file waits to be sent.
  await file.setInputFiles(PICTURE);
  await page.getByRole('img', { name: 'Uploaded file 1' }).waitFor();
  const receipt = await upload(buyer);
  await buyer.call(uploadReceipt, { orderId, type: PayTarget.order, receipt });
  await press(page, 'Send the receipt');
  await page.getByText('Another receipt was sent meanwhile').waitFor();
  await page.locator(`main img[src*="${receipt}"]`).waitFor();

  await shop.trade.staff.call(rejectReceipt, { orderId, reason: 'Another order’s' });
  await page.reload();
  await sendReceipt();
  expect(await ordersOf(buyer)).toMatchObject([{ receiptPending: true }]);
});

test('without capabilities, the browser sums the order and the QR cashier waits for the payment', async () => {
  const item = await shop.trade.newItem({ price: 33_333 });
  const buyer = await shop.buyerWith(item);
  await shop.trade.giveCoupon(buyer, 1010);
  await shop.trade.giveCoupon(buyer, 505, { shopId: 1 });
  const { payable } = (await settle(buyer, [item])).breakdown;
  const prepare = (page: Page) => Promise.all([hideCapabilities(page), offerAlipay(page)]);
  const page = await site.open(checkoutPath.cart(), { as: buyer, prepare });
  // The bundled server has no code to scan, so its reply is given one.
  await page.route('**/api/order/submit', async (route) => {
    const reply = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...reply, data: { ...reply.data, url: `data:image/gif;base64,${PIXEL.toString('base64')}` } },
    });
  });

  await amountShown(page, 'To pay', `$${payable.toFixed(2)}`);
  expect(await page.getByLabel('Your purchase-order number').count()).toBe(0);
  await page.getByLabel('Alipay').check();
  const submitted = page.waitForRequest('**/api/order/submit');
  await press(page, 'Place order');
  expect((await submitted).postDataJSON()).toMatchObject({
    paymentMode: PaymentMode.alipay,
    discountPrice: 15.15,
  });
  await page.getByText('Scan the code with Alipay').waitFor();

  await page.reload();
  await page.getByRole('img', { name: 'Payment QR code' }).waitFor();
  await shop.trade.staff.call(confirmTransfer, { orderId: onlyRow(await ordersOf(buyer)).orderId });
  await expectHeading(page, 'Payment received');
});

// Last, because it moves the mall's clock.
test('an order shows that it awaits its group, and one left unpaid that it has expired', async () => {
  const demoOrders = await ordersOf(await site.mall.as('buyer@example.com'));
  const grouping = onlyRow(demoOrders.filter(({ state }) => state === OrderState.pendingGroup));
  const page = await site.open(paymentPath.ofOrder(grouping.orderId), { as: 'buyer' });
  await expectHeading(page, 'Paid, awaiting the group');

  const buyer = await shop.buyerWith();
  const item = await shop.trade.newItem();
  await shop.trade.newCampaign(item, { kind: 'shopSeckill' });
  const { orderId, time } = await shop.trade.order(buyer, [item]);
  site.mall.clock.advance(time + 1000);
  await site.mall.runJobs();
  await expectHeading(
    await site.open(paymentPath.ofOrder(orderId), { as: buyer }),
    'The time to pay has run out',
  );
});
