import { Code } from '../../../contract/codes';
import { now } from '../../platform/context';
import { later, MINUTE } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import type { Order } from '../../schema/trade/orders';
import { notifyAboutOrders, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { recheckPlatformCoupon } from '../orders/release-coupons';
import { hasPendingReceipt } from '../orders/states';
import { updateOrder } from '../orders/update';
import { announceOrder } from '../orders/announce-order';

/** Attaching a receipt clears the deadline, because the money may be on its way. */
export const attachReceipt = (order: Order, receipt: string): Promise<Order> =>
  updateOrder(order, { receipt, receiptRejection: '', deadline: null });

/** Refuses to act on a receipt that was sent after the caller last looked. */
function assertSeen(covered: Order[], seen: string | undefined): void {
  if (seen !== undefined && covered.some(({ receipt }) => receipt && receipt !== seen))
    throw new Refusal(Code.staleVersion, 'order.otherReceipt');
}

/**
 * Attaches a receipt to the locked orders that it pays. If one of them has it already, the call is a retry, and
 * must not replace the receipt of another transfer for the same checkout.
 */
export async function submitReceipt(unpaid: Order[], receipt: string, seen?: string): Promise<void> {
  if (unpaid.some((order) => order.receipt === receipt)) return;
  assertSeen(unpaid, seen);
  for (const order of unpaid)
    await announceOrder('payment.receiptUploaded', await attachReceipt(order, receipt));
}

/** Removes a receipt from the locked orders that it was sent for, and restarts their time to pay. */
export async function rejectReceipt(covered: Order[], note: string, seen?: string): Promise<void> {
  if (!covered.every(hasPendingReceipt)) throw new Refusal(Code.orderStateForbids, 'order.noReceipt');
  assertSeen(covered, seen);
  for (const order of covered) {
    await updateOrder(order, {
      receipt: '',
      receiptRejection: note,
      deadline: later(now(), order.minutesToPay * MINUTE),
    });
  }
  await notifyAboutOrders(covered, ORDER_NOTIFICATIONS.receiptRejected, { note });
  // If the checkout has fallen below the coupon's threshold meanwhile, only the receipt was keeping their discount.
  await recheckPlatformCoupon(found(covered[0]));
}
