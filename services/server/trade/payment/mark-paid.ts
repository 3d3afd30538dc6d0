import { Code } from '../../../contract/codes';
import { now } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { announce } from '../../platform/events';
import { toMinor } from '../../platform/money';
import type { Order, PaymentMethodName } from '../../schema/trade/orders';
import { findMarket } from '../../people/markets/markets';
import { sumOf } from '../../catalogue/totals/shares';
import { formatAmount, payableOf } from '../orders/amounts';
import { namesOfOrder } from '../orders/announce-order';
import { notifyAboutOrders, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { isUnpaid } from '../orders/states';
import { transitionOrder } from '../orders/update';

/** A cancellation may have changed the amount while staff were checking it against their bank. */
export async function assertAmountDue(covered: Order[], checked: number): Promise<void> {
  const market = await findMarket(covered[0]?.marketId);
  const due = sumOf(covered, payableOf);
  if (covered.every(isUnpaid) && toMinor(checked, market) !== due) {
    throw new Refusal(Code.priceChanged, 'payment.amountChanged', { amount: formatAmount(due, market) });
  }
}

/** Marks the locked orders of one payment as paid, and notifies their buyer once. Only `recordPayment` calls it. */
export async function markPaid(paid: Order[], paymentMethod: PaymentMethodName, transactionId: string) {
  for (const order of paid) {
    await transitionOrder(order, order.groupId ? 'payIntoGroup' : 'pay', {
      paymentMethod,
      transactionId,
      paidAt: now(),
      receiptRejection: '',
    });
    await announce({
      type: 'payment.received',
      data: { ...namesOfOrder(order), invoiceId: null, paymentId: null },
    });
  }
  await notifyAboutOrders(paid, ORDER_NOTIFICATIONS.paid);
}
