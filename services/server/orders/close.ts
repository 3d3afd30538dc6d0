import { and, eq, ne } from 'drizzle-orm';
import { OrderState, RefundState, type CloseReason } from '../../contract/orders';
import { db, now } from '../context';
import { heldCoupons } from '../coupons/tables';
import { amongIds, onlyRow } from '../database/queries';
import { paymentMethodOf } from '../payment/methods';
import { advance } from './advance';
import { payableOf } from './amounts';
import { linesOf } from './find';
import { ORDER_NEWS, tellAbout } from './news';
import { uncountSale } from './sales';
import { returnStock } from './stock';
import { checkouts, orders, type Order } from './tables';

/** The platform's coupon is shared by the checkout's orders, so it comes back with the last of them. */
async function returnCoupons({ checkoutId, shopCouponId }: Order): Promise<void> {
  const checkout = onlyRow(await db().select().from(checkouts).where(eq(checkouts.id, checkoutId)));
  const stillOpen = await db().$count(
    orders,
    and(eq(orders.checkoutId, checkoutId), ne(orders.state, OrderState.closed)),
  );
  const ids = [shopCouponId, stillOpen ? null : checkout.platformCouponId].filter((id) => id !== null);
  await db().update(heldCoupons).set({ usedAt: null }).where(amongIds(heldCoupons.id, ids));
}

/** A receipt means that money is probably on its way, so staff must look for it and send it back. */
async function refund(order: Order): Promise<RefundState> {
  if (!order.paidAt && !order.receipt) return RefundState.none;
  return (await paymentMethodOf(order).refund(order, payableOf(order))) ? RefundState.paid : RefundState.due;
}

/** Closes locked orders that have not shipped, and gives back their stock, coupons and money. */
export async function closeOrders(open: Order[], closeReason: CloseReason, note = ''): Promise<void> {
  if (open.length === 0) return;
  await returnStock(await linesOf(open));
  for (const order of open) {
    await advance(order, 'close', { closeReason, closedAt: now(), refundState: await refund(order) });
    await returnCoupons(order);
    if (order.paidAt) await uncountSale(order);
    await tellAbout(order, ORDER_NEWS.closed, { reason: String(closeReason), note });
  }
}
