import { and, eq } from 'drizzle-orm';
import type { OrderStep } from '../../../contract/people/company-roles';
import { idsOf } from '../../platform/collections';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import type { Account } from '../../schema/people/accounts';
import { orderLines, orders, type Order, type OrderLine } from '../../schema/trade/orders';
import { staffMay } from '../../people/accounts/viewer';
import { assertMayTakeStep } from '../../people/companies/abilities';
import { ownedBy } from '../../people/companies/ownership';

export const visibleTo = (account: Account) => and(ownedBy(orders, account), eq(orders.hidden, false));

/** Finds one of the buyer's or their company's orders. With a `step`, their roles must allow it. */
export async function findOwnOrder(account: Account, orderId: number, step?: OrderStep): Promise<Order> {
  const [row] = await db()
    .select()
    .from(orders)
    .where(and(eq(orders.id, orderId), visibleTo(account)));
  const order = found(row, 'order.notFound');
  if (step) assertMayTakeStep(account, order, step);
  return order;
}

export async function findOrder(orderId: number): Promise<Order> {
  const [order] = await db().select().from(orders).where(eq(orders.id, orderId));
  return found(order, 'order.notFound');
}

/** Staff may read any order, and a buyer only their own. */
export const findReadableOrder = (account: Account, orderId: number): Promise<Order> =>
  staffMay(account, 'orders:read') ? findOrder(orderId) : findOwnOrder(account, orderId);

export const linesOf = (ofOrders: readonly Order[]): Promise<OrderLine[]> =>
  db()
    .select()
    .from(orderLines)
    .where(inIds(orderLines.orderId, idsOf(ofOrders)))
    .orderBy(orderLines.id);
