import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { OrderState } from '../../../contract/trade/orders';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { onlyRow } from '../../platform/queries/only-row';
import { orders, type Order } from '../../schema/trade/orders';
import { ORDER_TRANSITIONS, type OrderEvent } from './states';
import { announceOrder, type OrderEventType } from './announce-order';

type Changes = Partial<Omit<Order, 'id' | 'state'>>;

const ANNOUNCED_AS: Partial<Record<OrderEvent, OrderEventType>> = {
  pay: 'order.paid',
  payIntoGroup: 'order.paid',
  ship: 'order.shipped',
  receive: 'order.completed',
  close: 'order.closed',
  refundAll: 'order.closed',
};

export const wrongOrderState = ({ state }: Order) =>
  new Refusal(Code.orderStateForbids, 'order.stateForbids', { state: String(state) });

const writeOrder = async ({ id }: Order, changes: Partial<Order>): Promise<Order> =>
  onlyRow(await db().update(orders).set(changes).where(eq(orders.id, id)).returning());

function nextOrderState(order: Order, event: OrderEvent) {
  const state = ORDER_TRANSITIONS[order.state][event];
  if (state === undefined) throw wrongOrderState(order);
  return state;
}

/** Refuses an event that the order's state forbids, for callers whose other checks should come after this one. */
export function assertMayTransition(order: Order, event: OrderEvent): void {
  nextOrderState(order, event);
}

/** Changes a locked order's columns, but never its state. */
export const updateOrder = (order: Order, changes: Changes): Promise<Order> => writeOrder(order, changes);

/**
 * This is the only function that changes an order's state. The order must be locked, and its old deadline is
 * cleared.
 */
export async function transitionOrder(
  order: Order,
  event: OrderEvent,
  changes: Changes = {},
): Promise<Order> {
  const changed = await writeOrder(order, {
    deadline: null,
    ...changes,
    state: nextOrderState(order, event),
  });
  const type = ANNOUNCED_AS[event];
  if (type) await announceOrder(type, changed);
  if (changed.state === OrderState.pendingShipment && order.state !== changed.state)
    await announceOrder('order.readyToShip', changed);
  return changed;
}
