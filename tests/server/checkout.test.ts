import { eq } from 'drizzle-orm';
import * as cart from '../../services/contract/trade/cart';
import { getSettlement, submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { Code } from '../../services/contract/codes';
import { ActivityType, CouponState } from '../../services/contract/states';
import { getOwnCoupons } from '../../services/contract/catalogue/coupons';
import { LineProblem, MAX_LINES } from '../../services/contract/trade/lines';
import { cancelOrder, getOrder, getOrders } from '../../services/contract/trade/orders';
import { addToCart } from '../../services/server/trade/cart/quantities';
import { db } from '../../services/server/platform/context';
import { skuPrices, skus } from '../../services/server/schema/catalogue/products';
import { cartLines, codeOf, settle, shopsOf, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();

const orderCount = async (buyer) => (await buyer.call(getOrders)).total;
const couponStates = async (buyer) => (await buyer.call(getOwnCoupons)).map((coupon) => coupon.state);
const tally = (codes) => codes.reduce((counts, code) => ({ ...counts, [code]: (counts[code] ?? 0) + 1 }), {});

describe('submitting', () => {
  test('is only for approved buyers', async () => {
    const shops = shopsOf([await trade.newItem()]);
    for (const caller of [
      await mall.as('pending@example.com'),
      await mall.as('rejected@example.com'),
      trade.staff,
    ]) {
      expect(await codeOf(caller, getSettlement, { type: 1, shops })).toBe(Code.notApproved);
      expect(await codeOf(caller, submitOrder, { receiveId: 1, price: 100, shops })).toBe(Code.notApproved);
    }
  });

  test('at a changed price is refused with the new total, and changes nothing', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await buyer.call(cart.addCart, { ...item, number: 1 });
    await trade.giveCoupon(buyer, 1000);
    const seen = submissionOf(await settle(buyer, [item], { type: 2 }));
    await mall.run(() =>
      db().update(skuPrices).set({ price: 12_000 }).where(eq(skuPrices.skuId, item.skuId)),
    );

    const { code, message, errorData } = await buyer.attempt(submitOrder, seen);
    expect([code, errorData.price]).toEqual([Code.priceChanged, 170]);
    expect(message).toContain('170.00 USD');
    expect([await trade.stockOf(item), await couponStates(buyer)]).toEqual([100, [CouponState.held]]);
    expect(await cartLines(buyer)).toHaveLength(1);

    expect((await buyer.call(submitOrder, submissionOf(errorData.settlement))).money).toBe(170);
    expect(await cartLines(buyer)).toEqual([]);
  });

  test('trusts neither the freight, nor the campaign, nor a coupon of another shop that it is sent', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await trade.giveCoupon(buyer, 1000, { shopId: 2 });
    const [{ id }] = await buyer.call(getOwnCoupons);
    const honest = submissionOf(await settle(buyer, [item]));
    const [shop] = honest.shops;
    for (const [price, change] of [
      [100, { distribution: { distributionPrice: 0 } }],
      [60, { skus: [{ ...shop.skus[0], platformSeckillId: 1 }] }],
      [150, { id }],
    ]) {
      expect(await codeOf(buyer, submitOrder, { ...honest, price, shops: [{ ...shop, ...change }] })).toBe(
        Code.priceChanged,
      );
    }
  });

  test('a double click and a retry after a lost reply make one order', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await trade.giveCoupon(buyer, 1000);
    const sent = submissionOf(await settle(buyer, [item]));
    const submit = () => buyer.with({ headers: { [IDEMPOTENCY_HEADER]: 'one key' } }).call(submitOrder, sent);
    const replies = [...(await Promise.all([submit(), submit()])), await submit()];
    expect(new Set(replies.map((reply) => reply.orderId)).size).toBe(1);
    expect([await orderCount(buyer), await trade.stockOf(item)]).toEqual([1, 99]);
    expect(await couponStates(buyer)).toEqual([CouponState.used]);

    const other = await trade.newBuyer();
    const theirs = await trade.checkOut(other.with({ headers: { [IDEMPOTENCY_HEADER]: 'one key' } }), [item]);
    expect(theirs.orderId).not.toBe(replies[0].orderId);
  });

  test.each([
    ['from the cart', 2, Code.alreadyInFlight],
    ['with a coupon', 1, Code.priceChanged],
  ])('two tabs that submit %s make one order', async (_, type, refusal) => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await (type === 2 ? buyer.call(cart.addCart, { ...item, number: 1 }) : trade.giveCoupon(buyer, 1000));
    const sent = submissionOf(await settle(buyer, [item], { type }));
    const codes = await Promise.all(
      ['tab 1', 'tab 2'].map((key) =>
        codeOf(buyer.with({ headers: { [IDEMPOTENCY_HEADER]: key } }), submitOrder, sent),
      ),
    );
    expect(tally(codes)).toEqual({ [Code.ok]: 1, [refusal]: 1 });
    expect(await orderCount(buyer)).toBe(1);
  });

  test('totals beyond 32 bits are exact, and a coupon split over three shops adds up', async () => {
    const buyer = await trade.newBuyer({ market: 'els' });
    const items = [];
    for (const shopId of [1, 2, 3])
      items.push({ ...(await trade.newItem({ shopId, price: 2_147_483_647 })), number: 7 });
    await trade.giveCoupon(buyer, 10_000);
    const pay = await trade.checkOut(buyer, items);
    expect(pay).toMatchObject({ currency: 'RUB', money: 450_971_465.87 });

    const orders = await Promise.all(pay.orders.map((order) => buyer.call(getOrder, order)));
    expect(orders.map((order) => [order.orderPrice, order.discountPrice, order.price])).toEqual([
      [150_323_855.29, 33.34, 150_323_821.95],
      [150_323_855.29, 33.33, 150_323_821.96],
      [150_323_855.29, 33.33, 150_323_821.96],
    ]);

    for (const order of orders) {
      expect(await couponStates(buyer)).toEqual([CouponState.used]);
      await buyer.call(cancelOrder, order);
    }
    expect(await couponStates(buyer)).toEqual([CouponState.held]);
  });

  test('a bundle, a shop coupon and a platform rate apply in that order, and never to freight', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await trade.newCampaign(item, { kind: 'bundle', tiers: [{ quantity: 3, prices: { en: 24_000 } }] });
    await trade.giveCoupon(buyer, 4000, { shopId: 1 });
    await trade.giveCoupon(buyer, 0, { rate: 9000 });
    const settlement = await settle(buyer, [{ ...item, number: 4 }]);
    expect(settlement.shops).toMatchObject([
      { total: 340, skus: [{ price: 100, activityType: ActivityType.bundle }] },
    ]);
    expect(settlement.breakdown).toMatchObject({
      goods: 400,
      promotion: 60,
      shopCoupon: 40,
      platformCoupon: 30,
      freight: 60,
      payable: 330,
    });
    expect((await settle(buyer, [{ ...item, number: 4 }], { couponId: 0 })).breakdown.payable).toBe(360);

    const { orders } = await buyer.call(submitOrder, {
      ...submissionOf(settlement),
      purchaseOrderNumber: 'PO-7',
    });
    expect(await buyer.call(getOrder, orders[0])).toMatchObject({
      orderPrice: 400,
      discountPrice: 70,
      price: 330,
      purchaseOrderNumber: 'PO-7',
    });
  });

  test('a purchase limit counts earlier orders and a sku named twice', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await trade.newCampaign(item, { kind: 'shopSeckill', limitPerBuyer: 3 });
    const earlier = await trade.order(buyer, [{ ...item, number: 2 }]);
    const twice = { ...submissionOf(await settle(buyer, [item])), shops: shopsOf([item, item]) };
    expect(await codeOf(buyer, submitOrder, twice)).toBe(Code.purchaseLimit);
    expect(await codeOf(buyer, cart.addCart, { ...item, number: 2 })).toBe(Code.purchaseLimit);

    await buyer.call(cancelOrder, earlier);
    expect((await trade.order(buyer, [item, item])).skus).toMatchObject([{ number: 2, price: 50 }]);
  });
});

test('a cart of the most lines allowed is ordered, read back and cancelled', async () => {
  const [buyer, { shopId, productId }] = [await trade.newBuyer(), await trade.newItem()];
  const items = await mall.run(async () => {
    const rows = Array.from({ length: MAX_LINES }, (_, index) => ({
      productId,
      partNumber: `P${index}`,
      stock: 1,
    }));
    const made = await db().insert(skus).values(rows).returning({ skuId: skus.id });
    await db()
      .insert(skuPrices)
      .values(made.map(({ skuId }) => ({ skuId, marketId: buyer.account.marketId, price: 100 })));
    await addToCart(
      buyer.account.id,
      made.map(({ skuId }) => ({ skuId, quantity: 1 })),
    );
    return made.map(({ skuId }) => ({ shopId, productId, skuId }));
  });
  expect(await codeOf(buyer, cart.addCart, { ...(await trade.newItem()), number: 1 })).toBe(Code.tooLarge);
  const { orders } = await buyer.call(submitOrder, submissionOf(await settle(buyer, items, { type: 2 })));
  expect(await buyer.call(getOrder, orders[0])).toMatchObject({
    price: MAX_LINES + 60,
    skus: { length: MAX_LINES },
  });
  await buyer.call(cancelOrder, orders[0]);
  expect([await cartLines(buyer), await trade.stockOf(items.at(-1))]).toEqual([[], 1]);
});

describe('scarce stock', () => {
  /** Each buyer settles first, and then all submit at once. */
  async function race(buyerCount, ordersEach, itemsFor) {
    const attempts = [];
    for (let index = 0; index < buyerCount; index++) {
      const buyer = await trade.newBuyer();
      const sent = submissionOf(await settle(buyer, itemsFor(index)));
      attempts.push(...Array.from({ length: ordersEach }, () => () => codeOf(buyer, submitOrder, sent)));
    }
    return tally(await Promise.all(attempts.map((attempt) => attempt())));
  }

  test('a cart reserves nothing: its owner is told that someone else bought the stock', async () => {
    const [first, second, item] = [
      await trade.newBuyer(),
      await trade.newBuyer(),
      await trade.newItem({ stock: 20 }),
    ];
    await first.call(cart.addCart, { ...item, number: 5 });
    const seen = submissionOf(await settle(first, [{ ...item, number: 5 }], { type: 2 }));
    await trade.checkOut(second, [{ ...item, number: 20 }]);
    expect(await first.attempt(submitOrder, seen)).toMatchObject({
      code: Code.notEnoughStock,
      message: 'Not enough stock of “Test part” (available: 0)',
      errorData: { invalidShops: [{ skus: [{ skuId: item.skuId, problem: LineProblem.notEnoughStock }] }] },
    });
    expect(await cartLines(first)).toMatchObject([{ number: 5, maxNumber: 0 }]);
  });

  test('ten buyers at once for one seckill unit: one is sold', async () => {
    const item = await trade.newItem();
    await trade.newCampaign(item, { kind: 'shopSeckill', quota: 1 });
    expect(await race(10, 1, () => [item])).toEqual({ [Code.ok]: 1, [Code.campaignSoldOut]: 9 });
    expect(await trade.stockOf(item)).toBe(99);
  });

  test('200 checkouts at once for 10 units sell exactly 10', async () => {
    const item = await trade.newItem({ stock: 10 });
    expect(await race(40, 5, () => [item])).toEqual({ [Code.ok]: 10, [Code.notEnoughStock]: 190 });
    expect(await trade.stockOf(item)).toBe(0);
  });

  test('checkouts that name the same skus in opposite orders do not deadlock', async () => {
    const items = [await trade.newItem(), await trade.newItem({ shopId: 2 })];
    expect(await race(10, 1, (index) => (index % 2 ? items : items.toReversed()))).toEqual({ [Code.ok]: 10 });
  });
});
