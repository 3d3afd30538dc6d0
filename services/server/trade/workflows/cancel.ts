import { Code } from '../../../contract/codes';
import { STANDING_STATES } from '../../../contract/trade/claim-states';
import { CloseReason, GroupState } from '../../../contract/trade/orders';
import { Refusal } from '../../platform/errors/refusal';
import { toMinor } from '../../platform/money';
import type { Order } from '../../schema/trade/orders';
import { findMarket } from '../../people/markets/markets';
import { sumOf } from '../../catalogue/totals/shares';
import { assertNoClaims } from '../after-sale/order-claims';
import { failGroup } from '../groups/update';
import { lockGroup } from '../locks';
import { discountsLostWithout } from '../orders/release-coupons';
import { hasPendingReceipt, isPartShipped } from '../orders/states';
import { assertMayTransition } from '../orders/update';
import { closeAndRefund } from '../payment/refunds';

/** Closes a locked order. If its buyer started a group that is still forming, the group fails with it. */
export async function cancelOrder(order: Order, reason: CloseReason, note = ''): Promise<void> {
  assertMayTransition(order, 'close');
  if (isPartShipped(order)) throw new Refusal(Code.orderStateForbids, 'shipment.partShipped');
  if (reason === CloseReason.cancelled && hasPendingReceipt(order)) {
    throw new Refusal(Code.orderStateForbids, 'order.receiptPending');
  }
  // Closing refunds everything, so a pending or granted claim would be paid twice.
  await assertNoClaims(order, STANDING_STATES);

  const group = order.groupId ? await lockGroup(order.groupId) : undefined;
  if (group?.state === GroupState.forming && group.starterId === order.accountId) {
    await failGroup(group, { order, reason, note });
  } else {
    await closeAndRefund([order], reason, note);
  }
}

/**
 * Refuses to cancel a locked order if the checkout's other orders would lose more discount than the buyer was
 * shown.
 */
export async function assertLossAsQuoted(order: Order, quoted: number | undefined): Promise<void> {
  if (quoted === undefined) return;
  const lost = sumOf(await discountsLostWithout(order), ({ amount }) => amount);
  if (lost > toMinor(quoted, await findMarket(order.marketId))) {
    throw new Refusal(Code.priceChanged, 'order.cancellationChanged');
  }
}
