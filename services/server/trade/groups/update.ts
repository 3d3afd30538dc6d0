// Only this file changes a group. Every function here needs the group's lock.
import { eq } from 'drizzle-orm';
import { CloseReason, OrderState } from '../../../contract/trade/orders';
import { db, now } from '../../platform/context';
import { HOUR, later } from '../../platform/durations';
import { groups, type Group } from '../../schema/trade/groups';
import type { Order } from '../../schema/trade/orders';
import { linesOf } from '../orders/find';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { lockSkus } from '../orders/stock';
import { transitionOrder } from '../orders/update';
import { closeAndRefund } from '../payment/refunds';
import { openOrdersOf } from './find';
import { GROUP_TRANSITIONS, type GroupEvent } from './states';

async function transitionGroup(group: Group, event: GroupEvent): Promise<void> {
  const state = GROUP_TRANSITIONS[group.state][event];
  if (state === undefined) throw new Error(`Group ${group.id} cannot ${event} in state ${group.state}`);
  await db().update(groups).set({ state }).where(eq(groups.id, group.id));
}

export async function setGroupDeadline(group: Group, expiresAt: Date): Promise<void> {
  await db().update(groups).set({ expiresAt }).where(eq(groups.id, group.id));
}

/** Call it after a member has paid. The starter's payment starts the clock, and the last one forms the group. */
export async function admitMember(group: Group): Promise<void> {
  if (!group.expiresAt) await setGroupDeadline(group, later(now(), group.hours * HOUR));
  const open = await openOrdersOf(group);
  const paid = open.filter(({ state }) => state === OrderState.pendingGroup);
  if (paid.length < group.size) return;

  await transitionGroup(group, 'fill');
  await closeAndRefund(
    open.filter(({ state }) => state === OrderState.pendingPayment),
    CloseReason.groupFilled,
  );
  for (const order of paid) {
    await transitionOrder(order, 'groupForms');
    await notifyAboutOrder(order, ORDER_NOTIFICATIONS.groupFormed);
  }
}

/**
 * Closes all of a group's orders. If closing the starter's order ends the group, pass it as `cause` to keep
 * its reason.
 */
export async function failGroup(
  group: Group,
  cause?: { order: Order; reason: CloseReason; note: string },
): Promise<void> {
  await transitionGroup(group, 'fail');
  const open = await openOrdersOf(group);
  // The skus are locked all at once, because locking them order by order could deadlock with a checkout.
  await lockSkus((await linesOf(open)).flatMap((line) => line.skuId ?? []));
  if (cause) await closeAndRefund([cause.order], cause.reason, cause.note);
  await closeAndRefund(
    open.filter(({ id }) => id !== cause?.order.id),
    CloseReason.groupFailed,
  );
}
