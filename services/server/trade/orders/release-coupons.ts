// Closing an order can return or withdraw its checkout's coupons. The buyer's lock guards all orders of a checkout.
// A failing group holds only its own lock, which is enough because a group's checkout has a single order.
import { and, eq, ne } from 'drizzle-orm';
import { AfterSaleState } from '../../../contract/trade/after-sale';
import { OrderState } from '../../../contract/trade/orders';
import { groupBy, idsOf, uniqueBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { writeRows } from '../../platform/queries/bulk-write';
import { inIds } from '../../platform/queries/conditions';
import { heldCoupons } from '../../schema/catalogue/coupons';
import { claims } from '../../schema/trade/after-sale';
import { checkouts, orderLines, type Checkout, type Order, type OrderLine } from '../../schema/trade/orders';
import { findMarket } from '../../people/markets/markets';
import { sumOf } from '../../catalogue/totals/shares';
import { beforeTax, taxOfLine, withTax } from '../../catalogue/totals/tax';
import { formatAmount, payableOf } from './amounts';
import { checkoutOf, ordersOfCheckout } from './checkouts';
import { linesOf } from './find';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from './notifications';
import { awaitsTransfer, isOnAccount } from './states';
import { updateOrder } from './update';

type StoredLine = OrderLine & { searchText?: unknown };

interface LostDiscount {
  order: Order;
  /** How much more the order costs without it, tax included. */
  amount: number;
  changes: Pick<Order, 'discount' | 'tax'>;
  lines: StoredLine[];
}

function withoutPlatformCoupon(order: Order, discounted: StoredLine[]): LostDiscount {
  const untaxed = discounted.map((line) => {
    const { paid, freightShare } = beforeTax(line, order.taxTerms);
    return { ...line, paid: paid + line.platformShare, freightShare, platformShare: 0 };
  });
  const lines = withTax(untaxed, order.taxTerms);
  const discount = order.discount - sumOf(discounted, (line) => line.platformShare);
  const changes = { discount, tax: sumOf(lines, taxOfLine) };
  return { order, changes, lines, amount: payableOf({ ...order, ...changes }) - payableOf(order) };
}

const ordersUsingCoupon = async (checkout: Checkout): Promise<Order[]> =>
  (await ordersOfCheckout(checkout.id)).filter(
    ({ state, platformEligible }) => state !== OrderState.closed && platformEligible > 0,
  );

/** An order on account can be repriced until a shipment or a claim has taken its amounts from it. */
async function untouchedOnAccount(remaining: Order[]): Promise<Order[]> {
  const unshipped = remaining.filter((order) => isOnAccount(order) && !order.shippedAt);
  if (unshipped.length === 0) return [];
  const claimed = await db()
    .select({ orderId: claims.orderId })
    .from(claims)
    .where(and(inIds(claims.orderId, idsOf(unshipped)), ne(claims.state, AfterSaleState.closed)));
  return unshipped.filter(({ id }) => !claimed.some(({ orderId }) => orderId === id));
}

/** An order that is paid, or has a receipt pending, keeps its discount: the money for it has been sent. */
async function lossesAmong(remaining: Order[], { platformThreshold }: Checkout): Promise<LostDiscount[]> {
  if (sumOf(remaining, (order) => order.platformEligible) >= platformThreshold) return [];
  const unpaid = [...remaining.filter(awaitsTransfer), ...(await untouchedOnAccount(remaining))];
  const lines = groupBy(await linesOf(unpaid), (line) => line.orderId);
  return unpaid.map((order) => withoutPlatformCoupon(order, lines.get(order.id) ?? []));
}

/** Returns the discounts that the checkout's other orders would lose if this one closed now. */
export async function discountsLostWithout(order: Order): Promise<LostDiscount[]> {
  const checkout = await checkoutOf(order);
  const others = (await ordersUsingCoupon(checkout)).filter(({ id }) => id !== order.id);
  return (await lossesAmong(others, checkout)).filter(({ amount }) => amount > 0);
}

async function withdrawDiscount({ order, amount, changes, lines }: LostDiscount): Promise<void> {
  // The search text is a generated column, which cannot be written.
  await writeRows(
    orderLines,
    lines.map(({ searchText: _searchText, ...line }) => line),
    'id',
  );
  const repriced = await updateOrder(order, { ...changes, platformEligible: 0 });
  if (amount === 0) return;
  const market = await findMarket(order.marketId);
  await notifyAboutOrder(order, ORDER_NOTIFICATIONS.discountLost, {
    before: formatAmount(payableOf(order), market),
    after: formatAmount(payableOf(repriced), market),
  });
}

const returnToBuyer = (heldCouponIds: number[]) =>
  db().update(heldCoupons).set({ usedAt: null }).where(inIds(heldCoupons.id, heldCouponIds));

/**
 * Below the platform coupon's threshold, the unpaid orders of this order's checkout lose their part of it. Once
 * no open order has a part, the coupon goes back to the buyer. Calling it again changes nothing.
 */
export async function recheckPlatformCoupon(order: Order): Promise<void> {
  const checkout = await checkoutOf(order);
  if (checkout.platformCouponId === null) return;
  const remaining = await ordersUsingCoupon(checkout);
  const losses = await lossesAmong(remaining, checkout);
  for (const loss of losses) await withdrawDiscount(loss);
  if (losses.length < remaining.length) return;

  await returnToBuyer([checkout.platformCouponId]);
  // The buyer may spend it elsewhere now, so a later cancellation here must not return it again.
  await db().update(checkouts).set({ platformCouponId: null }).where(eq(checkouts.id, checkout.id));
}

/**
 * Call it once for locked orders that have just closed unshipped. It returns their coupons and reprices their
 * siblings.
 */
export async function releaseCoupons(closed: Order[]): Promise<void> {
  await returnToBuyer(closed.flatMap(({ shopCouponId }) => shopCouponId ?? []));
  for (const order of uniqueBy(closed, ({ checkoutId }) => checkoutId)) await recheckPlatformCoupon(order);
}
