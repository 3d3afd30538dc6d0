// A shipment is received when its buyer says so or its deadline passes, and an order when all its shipments are.
import { and, desc, eq, isNull } from 'drizzle-orm';
import { OrderState } from '../../../contract/trade/orders';
import { db, now } from '../../platform/context';
import type { Order } from '../../schema/trade/orders';
import { shipments } from '../../schema/trade/shipments';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { addPoints } from '../orders/points';
import { transitionOrder, wrongOrderState } from '../orders/update';

export const isUnderWay = (order: Order) =>
  and(eq(shipments.orderId, order.id), isNull(shipments.receivedAt));

const receivedNow = () => ({ receivedAt: now(), deadline: null });

/** Receives a locked order that has shipped in full, with all its shipments. */
export async function receiveOrder(order: Order): Promise<Order> {
  const done = await transitionOrder(order, 'receive', { receivedAt: now() });
  await db().update(shipments).set(receivedNow()).where(isUnderWay(order));
  if (order.paidAt) await addPoints(order, 1);
  await notifyAboutOrder(order, ORDER_NOTIFICATIONS.received);
  return done;
}

/** The order must be locked. A shipment that is received already stays as it is. */
export async function receiveShipment(order: Order, shipmentId: number): Promise<void> {
  if (order.state === OrderState.closed) throw wrongOrderState(order);
  await db()
    .update(shipments)
    .set(receivedNow())
    .where(and(isUnderWay(order), eq(shipments.id, shipmentId)));
  if (order.state === OrderState.pendingReceipt && !(await db().$count(shipments, isUnderWay(order)))) {
    await receiveOrder(order);
  }
}

/** Moves on a locked order that has nothing more to ship. Its deadline is the last of its shipments'. */
export async function finishShipping(order: Order): Promise<Order> {
  const [last] = await db()
    .select()
    .from(shipments)
    .where(isUnderWay(order))
    .orderBy(desc(shipments.deadline))
    .limit(1);
  const shipped = await transitionOrder(order, 'ship', { deadline: last?.deadline ?? null });
  return last ? shipped : receiveOrder(shipped);
}

/** For an order that is closing, of which nothing remains to be received. */
export async function endReceiptDeadlines(order: Order): Promise<void> {
  if (order.shippedAt) await db().update(shipments).set({ deadline: null }).where(isUnderWay(order));
}
