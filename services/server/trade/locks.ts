// Row locks are always taken in the order account, group, skus, credit terms, products, document series, so that
// transactions never deadlock.
import { eq } from 'drizzle-orm';
import { db } from '../platform/context';
import { found } from '../platform/errors/refusal';
import { groups, type Group } from '../schema/trade/groups';
import type { Order } from '../schema/trade/orders';
import { lockAccount } from '../people/accounts/lock-account';
import { findOrder } from './orders/find';

export async function lockGroup(groupId: number): Promise<Group> {
  const [group] = await db().select().from(groups).where(eq(groups.id, groupId)).for('no key update');
  return found(group, 'group.notFound');
}

/**
 * Locks an order and reads it again. Every change to an order holds its buyer's lock or, for a group order, the
 * group's lock, so holding both shuts out all other changes.
 */
export async function lockOrder({ id, accountId, groupId }: Order): Promise<Order> {
  await lockAccount(accountId);
  if (groupId) await lockGroup(groupId);
  return findOrder(id);
}
