// These refunds are for orders that close unshipped. A claim tracks its own refund.
import { RefundState, type CloseReason } from '../../../contract/trade/orders';
import type { Order } from '../../schema/trade/orders';
import { payableOf } from '../orders/amounts';
import { announceOrder } from '../orders/announce-order';
import { closeOrders } from '../orders/close';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { updateOrder, wrongOrderState } from '../orders/update';
import { paymentMethodOf } from './methods';

/** A receipt means that money is probably on its way, so staff must look for it and send it back. */
async function refund(order: Order): Promise<void> {
  if (!order.paidAt && !order.receipt) return;
  const isSent = await paymentMethodOf(order).refund(order, payableOf(order));
  await updateOrder(order, { refundState: isSent ? RefundState.paid : RefundState.due });
  if (!isSent) await announceOrder('refund.due', order);
}

/** Closes locked orders that have not shipped, and gives back their stock, coupons and money. */
export async function closeAndRefund(open: Order[], reason: CloseReason, note = ''): Promise<void> {
  await closeOrders(open, reason, note);
  for (const order of open) await refund(order);
}

/** Records that staff have sent the refund for a locked order. */
export async function confirmRefund(order: Order): Promise<void> {
  if (order.refundState !== RefundState.due) throw wrongOrderState(order);
  await updateOrder(order, { refundState: RefundState.paid });
  await notifyAboutOrder(order, ORDER_NOTIFICATIONS.refunded);
}
