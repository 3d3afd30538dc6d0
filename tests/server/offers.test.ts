import { eq } from 'drizzle-orm';
import * as zones from '../../services/contract/catalogue/campaigns';
import * as canvas from '../../services/contract/content/canvas';
import { Code } from '../../services/contract/codes';
import {
  ActivityType,
  CouponState,
  PlatformCampaignState,
  ShopCampaignState,
} from '../../services/contract/states';
import {
  getCouponProducts,
  getOwnCouponsByState,
  takeCoupon,
} from '../../services/contract/catalogue/coupons';
import { getProduct } from '../../services/contract/catalogue/products';
import { viewerFor } from '../../services/server/people/accounts/viewer';
import { db } from '../../services/server/platform/context';
import { onlyRow } from '../../services/server/platform/queries/only-row';
import { coupons, heldCoupons } from '../../services/server/schema/catalogue/coupons';
import { DAY, HOUR, later } from '../../services/server/platform/durations';
import { listingsOfSkus } from '../../services/server/catalogue/products/listings';
import { memberLevels, memberPrices } from '../../services/server/schema/catalogue/member-levels';
import { priceGroups } from '../../services/server/schema/people/price-groups';
import { addCampaign, addProduct, addShelf, aroundNow } from '../support/catalogue';
import { countQueries } from '../support/count-queries';
import { startMall, type TestMall } from '../support/mall';

let mall: TestMall;
let buyer: Awaited<ReturnType<TestMall['newBuyer']>>;
let shelf: Awaited<ReturnType<typeof addShelf>>;
let shopId: number;
let productId: number;
let skuId: number;

beforeAll(async () => {
  mall = await startMall({ demo: false });
  await mall.run(async () => {
    await db().insert(priceGroups).values({ id: 1, rate: 8000 });
    await db()
      .insert(memberLevels)
      .values([{ id: 1 }, { id: 2, minGrowth: 100, name: { en: 'Gold' } }]);
  });
});
beforeEach(async () => {
  buyer = await mall.newBuyer();
  shelf = await mall.run(addShelf);
  shopId = shelf.shopId;
  ({ productId, skuId } = await mall.run(() =>
    addProduct({ ...shelf, prices: { en: 10_000, esc: 95_000 } }),
  ));
});
afterAll(() => mall.close());

const detail = (caller = buyer) => caller.call(getProduct, { productId });
const campaign = (...args: Parameters<typeof addCampaign>) => mall.run(() => addCampaign(...args));

describe('the price of a sku', () => {
  test('is that of the buyer’s own market, whichever they ask for', async () => {
    expect((await buyer.with({ market: 'esc' }).call(getProduct, { productId })).price).toBe(100);
    expect((await detail(await mall.newBuyer({ market: 'esc' }))).price).toBe(95_000);
    expect(Object.values((await detail(await mall.newBuyer({ market: 'fr' }))).map)).toMatchObject([
      { ifUnavailable: 1 },
    ]);
  });

  test('comes from one promotion, in order of precedence', async () => {
    const seen = [];
    const promotions = [
      () => mall.run(() => db().insert(memberPrices).values({ skuId, levelId: 1, rate: 9700 })),
      () => campaign({ kind: 'bundle', shopId, tiers: [{ quantity: 2, prices: { en: 15_000 } }] }, { skuId }),
      () => campaign({ kind: 'shopDiscount', shopId, rate: 8500 }, { skuId }),
      () => campaign({ kind: 'shopSeckill', shopId }, { skuId, prices: { en: 7000 } }),
      () => campaign({ kind: 'platformDiscount', rate: 9000 }, { skuId }),
      () => campaign({ kind: 'platformSeckill', amountsOff: { en: 501 } }, { skuId }),
    ];
    for (const add of promotions) {
      await add();
      const { price, activityType } = await detail();
      seen.push([price, activityType]);
    }
    expect(seen).toEqual([
      [97, 9],
      [100, 6],
      [85, 3],
      [70, 2],
      [90, 5],
      [94.99, 4],
    ]);
  });

  test('takes the price group first, and is never raised by a set price', async () => {
    const distributor = await mall.newBuyer({ priceGroupId: 1 });
    await campaign({ kind: 'shopSeckill', shopId }, { skuId, prices: { en: 9000 } });
    expect((await detail(distributor)).price).toBe(80);
    await campaign({ kind: 'platformDiscount', rate: 9000 }, { skuId });
    expect(await detail(distributor)).toMatchObject({ price: 72, originalPrice: 80 });
  });

  test('ignores a campaign that is sold out, is not in this market, or would give it away', async () => {
    await campaign({ kind: 'shopSeckill', shopId }, { skuId, prices: { en: 1 }, quota: 2, sold: 2 });
    await campaign({ kind: 'shopSeckill', shopId }, { skuId, prices: { zh: 1 } });
    await campaign({ kind: 'platformSeckill', amountsOff: { en: 10_000 } }, { skuId });
    expect(await detail()).toMatchObject({ price: 100, activityType: ActivityType.none });
  });

  test('in a group buy is the group’s on its page, and the usual one alone', async () => {
    const id = await campaign(
      { kind: 'groupBuy', shopId, groupSize: 3, groupHours: 24 },
      { skuId, prices: { en: 8000 } },
    );
    expect(Object.values((await detail()).map)).toMatchObject([
      { price: 80, alonePrice: 100, person: 3, shopGroupWorkId: id },
    ]);
    expect((await buyer.call(canvas.getProducts, { ids: [productId] })).list).toMatchObject([
      { price: 100, activityType: 1 },
    ]);
    expect((await buyer.call(canvas.getProducts, { shopId, type: 1 })).list).toMatchObject([{ price: 80 }]);
  });

  test('for members is shown to a lower level, which still pays its own', async () => {
    await mall.run(() =>
      db()
        .insert(memberPrices)
        .values({ skuId, levelId: 2, prices: { en: 9000 } }),
    );
    const terms = { mode: 2, discount: 90, memberLevelName: 'Gold' };
    const gold = await mall.newBuyer({ growth: 100 });
    expect((await buyer.call(canvas.getMemberProducts, { shopId })).list).toMatchObject([
      { ...terms, price: 100 },
    ]);
    expect((await gold.call(canvas.getMemberProducts, { shopId })).list).toMatchObject([
      { ...terms, price: 90 },
    ]);
  });

  test('takes one query, even for 70,000 skus', async () => {
    const skuIds = Array.from({ length: 70_000 }, (_, index) => index);
    const viewer = await mall.run(() => viewerFor(buyer.account, { language: 'en' }));
    const { result, queries } = await countQueries(() => mall.run(() => listingsOfSkus(skuIds, viewer)));
    expect([result.get(skuId)?.offer?.price, queries.length]).toEqual([10_000, 1]);
  });
});

describe('a campaign', () => {
  test('is announced, runs and ends by the clock', async () => {
    const startsAt = later(mall.clock.now(), HOUR);
    const times = { startsAt, endsAt: later(startsAt, HOUR) };
    const id = await campaign(
      { kind: 'shopSeckill', shopId, name: { en: 'Hour' }, ...times },
      { skuId, prices: { en: 6000 }, quota: 5, sold: 1 },
    );
    const block = () => buyer.call(canvas.getShopSeckills, { shopId, ids: [id] });

    expect(Object.values((await detail()).map)).toMatchObject([
      { price: 100, upcomingPrice: 60, ifEnable: 1 },
    ]);
    expect(await block()).toMatchObject([{ state: ShopCampaignState.upcoming, products: [{ price: 60 }] }]);
    expect((await buyer.call(zones.getSeckillZone, { shopId })).page.total).toBe(0);

    mall.clock.advance(HOUR);
    expect(await detail()).toMatchObject({
      price: 60,
      ifEnable: 0,
      total: 5,
      surplusNumber: 4,
      shopSeckillId: id,
    });
    expect((await buyer.call(zones.getSeckillZone, { shopId })).page.list).toMatchObject([
      { limitStockNumber: 4 },
    ]);

    mall.clock.advance(HOUR);
    expect(await detail()).toMatchObject({ price: 100, activityType: ActivityType.none });
    expect(await buyer.call(canvas.getShopSeckills, { shopId })).toEqual([]);
    expect(await buyer.call(zones.getSeckillZone, { shopSeckillId: id })).toMatchObject({
      shopId,
      activityName: 'Hour',
      state: ShopCampaignState.ended,
      page: { total: 0 },
    });
  });

  test('of the platform has its own states, and sorts by its prices only for those who see them', async () => {
    const cheap = await mall.run(() => addProduct({ ...shelf, prices: { en: 5000 } }));
    const discountId = await campaign(
      { kind: 'platformDiscount', rate: 8500 },
      { skuId },
      { skuId: cheap.skuId, position: 1 },
    );
    expect(await buyer.call(zones.getPlatformDiscount, { discountId })).toMatchObject({
      discount: 8.5,
      state: PlatformCampaignState.running,
    });
    const sorted = { discountId, type: 1 };
    expect((await buyer.call(zones.getPlatformDiscountProducts, sorted)).list).toMatchObject([
      { price: 42.5 },
      { price: 85 },
    ]);
    expect((await mall.visitor.call(zones.getPlatformDiscountProducts, sorted)).list).toMatchObject([
      { productId },
      cheap,
    ]);
  });
});

describe('a coupon', () => {
  const addCoupon = (fields: Partial<typeof coupons.$inferInsert> = {}) =>
    mall.run(async () => {
      const coupon = {
        shopId,
        amountsOff: { en: 1050 },
        thresholds: { en: 20_000 },
        ...aroundNow(),
        ...fields,
      };
      return onlyRow(await db().insert(coupons).values(coupon).returning()).id;
    });
  const claim = async (shopCouponId: number, caller = buyer) =>
    (await caller.attempt(takeCoupon, { shopCouponId, shopId })).code;
  const offered = async () => (await buyer.call(canvas.getShopCoupons, { shopId })).list;

  test('is claimable, then held, then used, and no more often than its limit', async () => {
    const id = await addCoupon();
    expect(await offered()).toMatchObject([
      { state: CouponState.claimable, content: '$10.50 off when you spend $200' },
    ]);
    expect((await Promise.all([claim(id), claim(id)])).toSorted()).toEqual([
      Code.ok,
      Code.couponAlreadyClaimed,
    ]);
    expect((await detail()).shopMarkTools).toMatchObject([{ state: CouponState.held }]);

    await mall.run(() =>
      db().update(heldCoupons).set({ usedAt: mall.clock.now() }).where(eq(heldCoupons.couponId, id)),
    );
    expect(await buyer.call(getOwnCouponsByState, { state: CouponState.used })).toHaveLength(1);
    expect(await claim(id)).toBe(Code.couponClaimLimit);
  });

  test('goes to no more buyers than its supply', async () => {
    const id = await addCoupon({ supply: 3 });
    const rivals = await Promise.all(Array.from({ length: 10 }, () => mall.newBuyer()));
    const results = await Promise.all(rivals.map((rival) => claim(id, rival)));
    expect(results.toSorted()).toEqual([...Array(3).fill(Code.ok), ...Array(7).fill(Code.couponAllTaken)]);
    expect(await offered()).toEqual([]);
  });

  test('keeps to its market, its products and its dates', async () => {
    expect(await claim(await addCoupon({ amountsOff: { zh: 100 } }))).toBe(Code.notFound);
    const other = await mall.run(() => addProduct(shelf));
    const id = await addCoupon({ rate: 9250, thresholds: {}, productIds: [other.productId] });
    expect(await offered()).toMatchObject([{ couponType: 2, reduceMoney: 9.25, content: '7.5% off' }]);
    expect((await detail()).shopMarkTools).toEqual([]);
    expect((await buyer.call(getCouponProducts, { shopCouponId: id })).list).toMatchObject([other]);

    await claim(id);
    mall.clock.advance(DAY);
    expect(await buyer.call(getOwnCouponsByState, { state: CouponState.expired })).toHaveLength(1);
    expect((await (await mall.newBuyer()).attempt(takeCoupon, { shopCouponId: id })).message).toBe(
      'This coupon has expired',
    );
  });
});
