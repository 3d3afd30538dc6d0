import { CloseReason } from '../../../contract/trade/orders';
import { now } from '../../platform/context';
import type { Order } from '../../schema/trade/orders';
import { linesOf } from './find';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from './notifications';
import { releaseCoupons } from './release-coupons';
import { uncountSale } from './sales';
import { isOnAccount } from './states';
import { returnStock } from './stock';
import { transitionOrder } from './update';

/**
 * Closes locked orders that have not shipped, and gives back their stock and coupons. It leaves the money alone,
 * so other folders call `closeAndRefund` in `payment/refunds.ts`.
 */
export async function closeOrders(open: Order[], closeReason: CloseReason, note: string): Promise<void> {
  if (open.length === 0) return;
  await returnStock(await linesOf(open));
  for (const order of open) {
    await transitionOrder(order, 'close', { closeReason, closedAt: now() });
    if (order.paidAt || isOnAccount(order)) await uncountSale(order);
    await notifyAboutOrder(order, ORDER_NOTIFICATIONS.closed, { reason: String(closeReason), note });
  }
  await releaseCoupons(open);
}

/** Closes a locked order after claims have refunded all its units. Its coupons return only if it never shipped. */
export async function closeRefundedOrder(order: Order): Promise<Order> {
  const closed = await transitionOrder(order, 'refundAll', {
    closeReason: CloseReason.refunded,
    closedAt: now(),
  });
  await uncountSale(order);
  if (!order.shippedAt) await releaseCoupons([order]);
  return closed;
}
