import { and, eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import type { Account } from '../../schema/people/accounts';
import { orderLines, orders, type Order, type OrderLine } from '../../schema/trade/orders';
import { staffMay } from '../../people/accounts/viewer';

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map((row) => row.id);

export const visibleTo = (accountId: number) =>
  and(eq(orders.accountId, accountId), eq(orders.hidden, false));

export async function findOwnOrder(accountId: number, orderId: number): Promise<Order> {
  const [order] = await db()
    .select()
    .from(orders)
    .where(and(eq(orders.id, orderId), visibleTo(accountId)));
  return found(order, 'order.notFound');
}

export async function findOrder(orderId: number): Promise<Order> {
  const [order] = await db().select().from(orders).where(eq(orders.id, orderId));
  return found(order, 'order.notFound');
}

/** Staff may read any order, and a buyer only their own. */
export const findReadableOrder = (account: Account, orderId: number): Promise<Order> =>
  staffMay(account, 'orders:read') ? findOrder(orderId) : findOwnOrder(account.id, orderId);

export const linesOf = (ofOrders: readonly Order[]): Promise<OrderLine[]> =>
  db()
    .select()
    .from(orderLines)
    .where(inIds(orderLines.orderId, idsOf(ofOrders)))
    .orderBy(orderLines.id);
