// One buyer's trade, and a ledger of it that is kept apart from the server's own sums. Amounts are cents.
import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { AfterSaleState, getAfterSales, type AfterSale } from '../../services/contract/trade/after-sale';
import type { Settlement } from '../../services/contract/trade/checkout';
import { getOrders, OrderState, RefundState, type Order } from '../../services/contract/trade/orders';
import { TaxMode } from '../../services/contract/trade/tax';
import { ActivityType } from '../../services/contract/states';
import { inIds } from '../../services/server/platform/queries/conditions';
import { campaignItems } from '../../services/server/schema/catalogue/campaigns';
import { db } from '../../services/server/platform/context';
import { heldCoupons } from '../../services/server/schema/catalogue/coupons';
import { sumOf } from '../../services/server/catalogue/totals/shares';
import { skus } from '../../services/server/schema/catalogue/products';
import type { TestCaller } from './caller';
import type { TestMall } from './mall';

const cents = (amount: number) => Math.round(amount * 100);

/** What the buyer can see of their trade. */
export interface Records {
  orders: Order[];
  claims: AfterSale[];
}

export const recordsOf = async (buyer: TestCaller): Promise<Records> => ({
  orders: (await buyer.call(getOrders, { pageSize: 100 })).list,
  claims: (await buyer.call(getAfterSales, { pageSize: 100 })).list,
});

interface Holdings {
  accountId: number;
  skuIds: number[];
  /** Of each sku, before any order. */
  stock: number;
  platformCouponId: number;
  platformThreshold: number;
}

const GRANTED: number[] = [AfterSaleState.refunding, AfterSaleState.refundFailed, AfterSaleState.refunded];

/** The tax on an amount of prices, and what that adds to it. */
function taxOn(amount: number, { mode, percent }: Order['tax']) {
  const [onTop, inside] = [100, 100 + percent].map((base) => Math.round((amount * percent) / base));
  if (mode === TaxMode.added) return { tax: onTop, added: onTop };
  if (mode === TaxMode.deducted) return { tax: 0 - inside, added: 0 - inside };
  return { tax: mode === TaxMode.included ? inside : 0, added: 0 };
}

export function createLedger(mall: TestMall, holdings: Holdings) {
  /** By order id: its checkout, and its shop's part of the settlement that the buyer agreed to. */
  const placed = new Map<number, { checkoutId: number; agreed: Settlement['shops'][number] }>();
  /** By order id: its lines as the desk listed them when it shipped. */
  const shipped = new Map<number, Order['skus']>();
  let received = 0;

  const isUndone = (order: Order) => order.state === OrderState.closed && !shipped.has(order.orderId);
  const agreedFor = (order: Order) => placed.get(order.orderId).agreed.breakdown;
  const checkoutOf = (order: Order) => placed.get(order.orderId).checkoutId;
  const grantedOn = (order: Order, { claims }: Records) =>
    claims.filter(({ orderId, afterState }) => orderId === order.orderId && GRANTED.includes(afterState));

  function checkMoney(records: Records) {
    const paid = records.orders.filter((order) => order.paymentState);
    expect(
      sumOf(paid, (order) => cents(order.payable)),
      'money received',
    ).toBe(received);

    for (const order of records.orders) {
      const [payable, freight] = [cents(order.payable), cents(order.logisticsPrice)];
      const savings = cents(order.bundleSaving) + cents(order.discountPrice);
      const priced = sumOf(order.skus, (line) => cents(line.total)) - savings + freight;
      const { amount: _amount, ...agreedTax } = placed.get(order.orderId).agreed.tax;
      expect(order.tax, 'tax terms').toMatchObject(agreedTax);
      const { tax, added } = taxOn(priced, order.tax);
      expect(cents(order.tax.amount), 'tax').toBe(tax);
      expect(priced + added, 'order total').toBe(payable);
      // Freight has its share of the tax, which rounding can move by a cent for each line.
      const freightPaid = payable - sumOf(order.skus, (line) => cents(line.actualPrice));
      const freightError = Math.abs(freightPaid - freight - taxOn(freight, order.tax).added);
      expect(freightError, 'line shares').toBeLessThanOrEqual(added ? order.skus.length + 1 : 0);

      const granted = grantedOn(order, records);
      const claimed = sumOf(granted, (claim) => cents(claim.price));
      const refunded = cents(order.refundDue) + cents(order.refundPaid);
      expect(refunded, 'refund rows').toBe(
        order.refundState === RefundState.none ? claimed : claimed + payable,
      );
      expect(refunded, 'refunds within the payment').toBeLessThanOrEqual(payable);
      if (!order.paymentState) continue;

      const isAllBack = isUndone(order) || order.skus.every((line) => line.refundedNumber === line.number);
      const forfeited = granted.some((claim) => claim.goodsState) ? freightPaid : 0;
      if (isAllBack)
        expect(payable - refunded, 'money kept after a full refund').toBeLessThanOrEqual(forfeited);
    }
  }

  /** The lines that hold units or have delivered them, by what the claims say. */
  const unitsOut = (records: Records) =>
    records.orders.flatMap((order) => {
      if (isUndone(order)) return [];
      const refunded = grantedOn(order, records).flatMap((claim) => claim.skus);
      const left = (line) =>
        line.number - sumOf(refunded, (each) => (each.skuId === line.skuId ? each.number : 0));
      return (
        shipped.get(order.orderId)?.map((line) => ({ ...line, units: line.number - line.refundedNumber })) ??
        order.skus.map((line) => ({ ...line, units: left(line) }))
      );
    });

  async function checkStockAndQuota(records: Records) {
    const out = unitsOut(records);
    const unitsOf = (skuId: number, lines = out) =>
      sumOf(lines, (line) => (line.skuId === skuId ? line.units : 0));
    for (const { id, stock } of await db().select().from(skus).where(inIds(skus.id, holdings.skuIds))) {
      expect(stock + unitsOf(id), 'stock').toBe(holdings.stock);
    }
    const onOffer = out.filter(
      ({ activityType }) => activityType !== ActivityType.none && activityType !== ActivityType.memberPrice,
    );
    const offers = await db().select().from(campaignItems).where(inIds(campaignItems.skuId, holdings.skuIds));
    for (const { skuId, sold } of offers) expect(sold, 'campaign quota').toBe(unitsOf(skuId, onOffer));
  }

  async function checkCoupons({ orders }: Records) {
    const standing = orders.filter((order) => !isUndone(order));
    const sharing = standing.filter(
      (order) => cents(order.discountPrice) > cents(agreedFor(order).shopCoupon),
    );
    for (const held of await db()
      .select()
      .from(heldCoupons)
      .where(eq(heldCoupons.accountId, holdings.accountId))) {
      const isPlatform = held.couponId === holdings.platformCouponId;
      const users = isPlatform ? sharing : standing.filter((order) => agreedFor(order).id === held.id);
      // An order that was refunded after it shipped may keep the platform's coupon spent, but need not.
      const needed = users.filter((order) => !isPlatform || order.state !== OrderState.closed);
      expect(new Set(needed.map(checkoutOf)).size, 'checkouts that use a coupon').toBeLessThanOrEqual(
        held.usedAt ? 1 : 0,
      );
      if (held.usedAt) expect(users.length, 'orders that keep a coupon spent').toBeGreaterThan(0);
    }
    for (const order of sharing.filter(
      (each) => each.state === OrderState.pendingPayment && !each.receiptPending,
    )) {
      const siblings = standing.filter((each) => checkoutOf(each) === checkoutOf(order));
      const subtotal = sumOf(siblings, (each) => cents(each.orderPrice) - cents(each.logisticsPrice));
      expect(subtotal, 'subtotal behind an unpaid discount').toBeGreaterThanOrEqual(
        holdings.platformThreshold,
      );
    }
  }

  return {
    notePlaced: (orderId: number, checkoutId: number, agreed: Settlement['shops'][number]) =>
      void placed.set(orderId, { checkoutId, agreed }),
    noteShipped: ({ orderId, skus: lines }: Order) => void shipped.set(orderId, lines),
    noteReceived: (amount: number) => void (received += cents(amount)),
    check: (records: Records) =>
      mall.run(async () => {
        checkMoney(records);
        await checkStockAndQuota(records);
        await checkCoupons(records);
      }),
  };
}
