// Deadlines are columns, not timers, so they survive a restart. Each is checked again under its lock, so it
// takes effect once however many processes find it due.
import { and, eq, inArray, lte, not, notExists, sql, type Column, type SQLWrapper } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { PENDING_STATES } from '../../../contract/trade/claim-states';
import { CloseReason, GroupState, OrderState } from '../../../contract/trade/orders';
import { db, now } from '../../platform/context';
import { DAY, later, SECOND } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import { runJobItem, type Job } from '../../platform/jobs';
import { claims } from '../../schema/trade/after-sale';
import { groups } from '../../schema/trade/groups';
import { orders, type Order } from '../../schema/trade/orders';
import { shipments, type Shipment } from '../../schema/trade/shipments';
import { failGroup, setGroupDeadline } from '../groups/update';
import { lockGroup, lockOrder } from '../locks';
import { findOrder } from '../orders/find';
import { notifyAboutOrders, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { isPartShipped } from '../orders/states';
import { updateOrder } from '../orders/update';
import { closeAndRefund } from '../payment/refunds';
import { cancelOrder } from './cancel';
import { isUnderWay, receiveOrder, receiveShipment } from './delivery';

/** A pending claim on shipped goods suspends automatic receipt. */
function hasPassed(deadline: Column, orderId: SQLWrapper) {
  const pendingClaims = db()
    .select({ id: claims.id })
    .from(claims)
    .where(
      and(eq(claims.orderId, orderId), inArray(claims.state, PENDING_STATES), not(claims.beforeShipment)),
    );
  return and(lte(deadline, now()), notExists(pendingClaims));
}

const isOverdue = () => hasPassed(orders.deadline, orders.id);
const isShipmentOverdue = () => hasPassed(shipments.deadline, shipments.orderId);

const isGroupOverdue = () => and(eq(groups.state, GroupState.forming), lte(groups.expiresAt, now()));

/** A checkout's overdue orders close together, so that none is repriced just before it expires too. */
const overdueOrdersOfCheckout = ({ checkoutId }: Order): Promise<Order[]> =>
  db()
    .select()
    .from(orders)
    .where(and(eq(orders.checkoutId, checkoutId), eq(orders.state, OrderState.pendingPayment), isOverdue()))
    .orderBy(orders.id);

async function expireOrder(overdue: Order): Promise<void> {
  const order = await lockOrder(overdue);
  if (!(await db().$count(orders, and(eq(orders.id, order.id), isOverdue())))) return;
  if (order.state === OrderState.pendingReceipt) await receiveOrder(order);
  else if (order.groupId) await cancelOrder(order, CloseReason.expired);
  else await closeAndRefund(await overdueOrdersOfCheckout(order), CloseReason.expired);
}

async function expireShipment({ id, orderId }: Shipment): Promise<void> {
  const order = await lockOrder(await findOrder(orderId));
  if (await db().$count(shipments, and(eq(shipments.id, id), isShipmentOverdue())))
    await receiveShipment(order, id);
}

async function expireGroup(groupId: number): Promise<void> {
  const group = await lockGroup(groupId);
  if (await db().$count(groups, and(eq(groups.id, groupId), isGroupOverdue()))) await failGroup(group);
}

async function enforceAll(): Promise<void> {
  for (const { id } of await db().select().from(groups).where(isGroupOverdue())) {
    await runJobItem(`the deadline of group ${id}`, () => expireGroup(id));
  }
  for (const order of await db().select().from(orders).where(isOverdue()).orderBy(orders.deadline)) {
    await runJobItem(`the deadline of order ${order.code}`, () => expireOrder(order));
  }
  for (const shipment of await db().select().from(shipments).where(isShipmentOverdue())) {
    await runJobItem(`the deadline of shipment ${shipment.id}`, () => expireShipment(shipment));
  }
}

export const enforceDeadlines: Job = { name: 'enforce deadlines', everyMs: 15 * SECOND, run: enforceAll };

/** Returns whether any shipment was under way. */
async function postponeReceipts(order: Order, days: number): Promise<boolean> {
  const deadline = sql`greatest(${shipments.deadline}, ${now().toISOString()}) + make_interval(hours => ${days * 24})`;
  return (await db().update(shipments).set({ deadline }).where(isUnderWay(order)).returning()).length > 0;
}

async function postpone(order: Order, days: number): Promise<void> {
  const hasReceipts = order.shippedAt !== null && (await postponeReceipts(order, days));
  // A part-shipped order has no deadline but those of its shipments.
  if (hasReceipts && isPartShipped(order)) return;
  const group =
    order.state === OrderState.pendingGroup && order.groupId ? await lockGroup(order.groupId) : undefined;
  const current = group?.expiresAt ?? order.deadline;
  if (!current) throw new Refusal(Code.orderStateForbids, 'order.noDeadline');
  const extended = later(current > now() ? current : now(), days * DAY);
  if (group) await setGroupDeadline(group, extended);
  else await updateOrder(order, { deadline: extended });
}

/** Gives locked orders of one checkout more time to be paid or received, or their group more time to fill. */
export async function extendDeadline(extended: Order[], days: number): Promise<void> {
  for (const order of extended) await postpone(order, days);
  await notifyAboutOrders(extended, ORDER_NOTIFICATIONS.extended, { days });
}
