import { now } from '../context';
import { lockGroup } from '../groups/groups';
import { admitMember } from '../groups/lifecycle';
import { advance } from '../orders/advance';
import { ORDER_NEWS, tellAbout } from '../orders/news';
import { countSale } from '../orders/sales';
import type { Order, PaymentMethodName } from '../orders/tables';

/** Marks a locked order as paid. */
export async function recordPayment(order: Order, paymentMethod: PaymentMethodName, transactionId = '') {
  await advance(order, order.groupId ? 'payIntoGroup' : 'pay', {
    paymentMethod,
    transactionId,
    paidAt: now(),
    receiptRejection: '',
  });
  await tellAbout(order, ORDER_NEWS.paid);
  if (order.groupId) await admitMember(await lockGroup(order.groupId));
  // Last, because forming a group locks skus, and those come before products.
  await countSale(order);
}
