// Goods of a test's own, and the steps of buying them.
import { eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, expect } from 'vitest';
import { saveAddress } from '../../services/contract/people/addresses';
import { getCart } from '../../services/contract/trade/cart';
import { getSettlement, submitOrder, type Settlement } from '../../services/contract/trade/checkout';
import { takeCoupon } from '../../services/contract/catalogue/coupons';
import { uploadFile } from '../../services/contract/people/files';
import { confirmReceipt, getOrder } from '../../services/contract/trade/orders';
import { confirmTransfer, shipOrder } from '../../services/contract/staff/trade';
import { onlyRow } from '../../services/server/platform/queries/only-row';
import { campaignItems, campaigns } from '../../services/server/schema/catalogue/campaigns';
import { categories } from '../../services/server/schema/catalogue/categories';
import { db, now } from '../../services/server/platform/context';
import { coupons } from '../../services/server/schema/catalogue/coupons';
import { allMarkets } from '../../services/server/people/markets/markets';
import { products, skuPrices, skus } from '../../services/server/schema/catalogue/products';
import type { TestCaller } from './caller';
import { startMall, type TestMall } from './mall';

export const ADDRESS = {
  receiveName: 'Test store',
  receivePhone: '+1 202 555 0150',
  receiveAdress: 'United States-Nevada-Elko',
  address: '1 Test Road',
};

/** The smallest picture there is: one pixel, as a GIF. */
export const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==', 'base64');

export interface Item {
  shopId: number;
  productId: number;
  skuId: number;
  number?: number;
}

const inEveryMarket = (amount: number) => ({ zh: amount, en: amount, els: amount, esc: amount, fr: amount });
const RUNNING = {
  name: { en: 'Test offer' },
  startsAt: new Date('2020-01-01'),
  endsAt: new Date('2200-01-01'),
};

export const shopsOf = (items: Item[]) =>
  [...new Set(items.map((item) => item.shopId))].map((shopId) => ({
    shopId,
    skus: items.filter((item) => item.shopId === shopId).map(({ skuId, number = 1 }) => ({ skuId, number })),
  }));

/** What the storefront submits for a settlement. */
export const submissionOf = ({ receive, breakdown, shops, tax }: Settlement) => ({
  receiveId: receive.receiveId,
  couponId: breakdown.couponId,
  price: breakdown.payable,
  tax: tax.amount,
  shops: shops.map((shop) => ({ ...shop, id: shop.breakdown.id })),
});

export const codeOf = async (caller: TestCaller, ...call: Parameters<TestCaller['attempt']>) =>
  (await caller.attempt(...call)).code;

export const settle = (buyer: TestCaller, items: Item[], more = {}) =>
  buyer.call(getSettlement, { type: 1, shops: shopsOf(items), ...more });

export const cartLines = async (buyer: TestCaller) =>
  (await buyer.call(getCart)).flatMap((shop) => shop.skus);

export const upload = async (caller: TestCaller, bytes: Uint8Array = PIXEL) =>
  (await caller.call(uploadFile, { file: new File([new Uint8Array(bytes)], 'upload') })).url;

/** For a demo mall. Amounts are minor units, the same in every market. */
export async function tradeIn(mall: TestMall) {
  const trade = {
    staff: await mall.as('staff@example.com'),

    async newBuyer(options?: Parameters<TestMall['newBuyer']>[0]) {
      const buyer = await mall.newBuyer(options);
      await buyer.call(saveAddress, { ...ADDRESS, ifDefault: 1 });
      return buyer;
    },

    newItem: ({ price = 10_000, stock = 100, leadTimeDays = 0, shopId = 1 } = {}): Promise<Item> =>
      mall.run(async () => {
        const code = randomUUID();
        const categoryId = onlyRow(await db().select().from(categories)).id;
        const product = { code, shopId, categoryId, name: { en: 'Test part' }, updatedAt: now() };
        const productId = onlyRow(await db().insert(products).values(product).returning()).id;
        const sku = { productId, partNumber: code, stock, leadTimeDays, weightGrams: 1000 };
        const skuId = onlyRow(await db().insert(skus).values(sku).returning()).id;
        await db()
          .insert(skuPrices)
          .values((await allMarkets()).map(({ id }) => ({ skuId, marketId: id, price })));
        return { shopId, productId, skuId };
      }),

    /** Returns the campaign's id. */
    newCampaign: (
      { shopId, skuId }: Item,
      {
        price = 5000,
        quota,
        ...terms
      }: Pick<typeof campaigns.$inferInsert, 'kind'> & { price?: number; quota?: number },
    ) =>
      mall.run(async () => {
        const { id } = onlyRow(
          await db()
            .insert(campaigns)
            .values({ ...RUNNING, shopId, ...terms })
            .returning(),
        );
        await db()
          .insert(campaignItems)
          .values({ campaignId: id, skuId, quota, prices: inEveryMarket(price) });
        return id;
      }),

    /** The platform's, unless a shop is given. Returns the coupon's id. */
    async giveCoupon(buyer: TestCaller, amountOff: number, terms: Partial<typeof coupons.$inferInsert> = {}) {
      const coupon = { ...RUNNING, amountsOff: inEveryMarket(amountOff), ...terms };
      const { id } = onlyRow(await mall.run(() => db().insert(coupons).values(coupon).returning()));
      await buyer.call(takeCoupon, terms.shopId ? { shopCouponId: id } : { couponId: id });
      return id;
    },

    stockOf: async ({ skuId }: Item) =>
      onlyRow(await mall.run(() => db().select().from(skus).where(eq(skus.id, skuId)))).stock,

    checkOut: async (buyer: TestCaller, items: Item[]) =>
      buyer.call(submitOrder, submissionOf(await settle(buyer, items))),

    /** Orders from one shop, takes the order as far as `until`, and returns it. */
    async order(buyer: TestCaller, items: Item[], until: 'placed' | 'paid' | 'shipped' | 'done' = 'placed') {
      const { orderId } = onlyRow((await trade.checkOut(buyer, items)).orders);
      const reached = ['placed', 'paid', 'shipped', 'done'].indexOf(until);
      if (reached >= 1) await trade.staff.call(confirmTransfer, { orderId });
      if (reached >= 2)
        await trade.staff.call(shipOrder, { orderId, express: 3, deliverFormid: `T${orderId}` });
      if (reached >= 3) await buyer.call(confirmReceipt, { orderId });
      return buyer.call(getOrder, { orderId });
    },
  };
  return trade;
}

/** A demo mall for the calling test file. A test during which the server reports an error fails. */
export async function tradingMall() {
  const mall = await startMall();
  afterAll(() => mall.close());
  afterEach(() => expect(mall.errors.splice(0)).toEqual([]));
  return { mall, trade: await tradeIn(mall) };
}
