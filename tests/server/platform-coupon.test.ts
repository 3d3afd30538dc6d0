import { getCancellationQuote } from '../../services/contract/trade/cancellation';
import { Code } from '../../services/contract/codes';
import { getOwnCoupons, takeCoupon } from '../../services/contract/catalogue/coupons';
import { cancelOrder, getOrder, OrderState } from '../../services/contract/trade/orders';
import { uploadReceipt } from '../../services/contract/trade/payment';
import { PayTarget } from '../../services/contract/trade/pay-target';
import * as desk from '../../services/contract/staff/trade';
import { CouponState } from '../../services/contract/states';
import { DAY } from '../../services/server/platform/durations';
import { codeOf, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

const couponState = async (buyer) => (await buyer.call(getOwnCoupons))[0].state;
const repricingMail = (buyer) =>
  mall.sentMail.filter(({ to, subject }) => to === buyer.account.email && subject.includes('has changed'));

/** What an order's goods cost, by its total and by its lines, which must agree. */
async function goodsPrice(buyer, order) {
  const { payable, logisticsPrice, skus } = await buyer.call(getOrder, order);
  expect(skus[0].actualPrice).toBeCloseTo(payable - logisticsPrice);
  return skus[0].actualPrice;
}

/** "$500 off from $10,000" on a $13,600 liner and a $290 part from two shops. */
async function linerAndPart(prepare = async (_items) => {}) {
  const buyer = await trade.newBuyer();
  const items = [
    await trade.newItem({ price: 1_360_000 }),
    await trade.newItem({ price: 29_000, shopId: 2 }),
  ];
  await prepare(items);
  await trade.giveCoupon(buyer, 50_000, { thresholds: { en: 1_000_000 } });
  const [liner, part] = (await trade.checkOut(buyer, items)).orders;
  return { buyer, items, liner, part };
}

async function after(milliseconds, buyer) {
  mall.clock.advance(milliseconds);
  await mall.runJobs();
  Object.assign(staff, await mall.as(staff.account.email));
  Object.assign(buyer, await mall.as(buyer.account.email));
}

test.each([
  ['the buyer', (buyer, order) => buyer.call(cancelOrder, order)],
  ['staff', (_, order) => staff.call(desk.closeOrder, { ...order, reason: 'Discontinued' })],
])('below the threshold after a cancellation by %s, an unpaid order loses its share', async (_, cancel) => {
  const { buyer, items, liner, part } = await linerAndPart();
  expect([await goodsPrice(buyer, liner), await goodsPrice(buyer, part)]).toEqual([13_110.44, 279.56]);

  await cancel(buyer, liner);
  expect([await goodsPrice(buyer, part), await couponState(buyer)]).toEqual([290, CouponState.held]);
  expect(repricingMail(buyer)).toMatchObject([
    { text: expect.stringContaining('now costs 350.00 USD instead of 339.56 USD') },
  ]);

  // The coupon is spent again, and the old checkout's last order does not bring it back.
  await trade.checkOut(buyer, [items[0]]);
  await buyer.call(cancelOrder, part);
  expect(await couponState(buyer)).toBe(CouponState.used);
});

test('a cancellation is quoted first, and never takes more than was quoted', async () => {
  const { buyer, liner, part } = await linerAndPart();
  expect((await buyer.call(getCancellationQuote, part)).orders).toEqual([]);
  const quote = { lostDiscount: 10.44, orders: [{ orderId: part.orderId, price: 339.56, newPrice: 350 }] };
  expect(await buyer.call(getCancellationQuote, liner)).toMatchObject(quote);
  expect(await staff.call(getCancellationQuote, liner)).toMatchObject(quote);
  expect(await codeOf(await trade.newBuyer(), getCancellationQuote, liner)).toBe(Code.notFound);

  expect(await codeOf(buyer, cancelOrder, { ...liner, lostDiscount: 0 })).toBe(Code.priceChanged);
  await buyer.call(cancelOrder, { ...liner, lostDiscount: 10.44 });
  expect(await goodsPrice(buyer, part)).toBe(290);
});

test.each([
  ['pending', 'still being reviewed'],
  ['rejected', 'correct your company details'],
  ['staff', 'cannot order'],
])('a %s account is told why it cannot claim a coupon', async (name, reason) => {
  const couponId = await trade.giveCoupon(await trade.newBuyer(), 500);
  const caller = await mall.as(`${name}@example.com`);
  expect(await caller.attempt(takeCoupon, { couponId })).toMatchObject({
    code: Code.notApproved,
    message: expect.stringContaining(reason),
  });
});

test('an order that still meets the threshold keeps its share, and the coupon stays spent', async () => {
  const { buyer, liner, part } = await linerAndPart();
  await buyer.call(cancelOrder, part);
  expect([await goodsPrice(buyer, liner), await couponState(buyer)]).toEqual([13_110.44, CouponState.used]);
});

test('a paid order keeps its share, and the coupon comes back only when it closes too', async () => {
  const { buyer, liner, part } = await linerAndPart();
  await staff.call(desk.confirmTransfer, part);
  await buyer.call(cancelOrder, liner);
  expect([await goodsPrice(buyer, part), await couponState(buyer)]).toEqual([279.56, CouponState.used]);
  await buyer.call(cancelOrder, part);
  expect(await couponState(buyer)).toBe(CouponState.held);
});

test('a pending receipt keeps the share until staff reject it', async () => {
  const { buyer, liner, part } = await linerAndPart();
  await buyer.call(uploadReceipt, { ...part, type: PayTarget.order, receipt: await upload(buyer) });
  await buyer.call(cancelOrder, liner);
  expect(await goodsPrice(buyer, part)).toBe(279.56);
  await staff.call(desk.rejectReceipt, { ...part, reason: 'Nothing arrived' });
  expect([await goodsPrice(buyer, part), await couponState(buyer)]).toEqual([290, CouponState.held]);
});

test('an order that expires alone reprices the rest', async () => {
  const { buyer, part } = await linerAndPart(([liner]) =>
    trade.newCampaign(liner, { kind: 'shopSeckill', price: 1_200_000 }),
  );
  await after(4 * DAY, buyer);
  expect([await goodsPrice(buyer, part), await couponState(buyer)]).toEqual([290, CouponState.held]);
});

test('orders that expire together are not repriced first', async () => {
  const { buyer, part } = await linerAndPart();
  await after(31 * DAY, buyer);
  expect((await buyer.call(getOrder, part)).state).toBe(OrderState.closed);
  expect([repricingMail(buyer), await couponState(buyer)]).toEqual([[], CouponState.held]);
});
