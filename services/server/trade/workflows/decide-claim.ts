import { Code } from '../../../contract/codes';
import type { AfterSaleDecision } from '../../../contract/staff/trade';
import { AfterSaleState } from '../../../contract/trade/after-sale';
import { OrderState } from '../../../contract/trade/orders';
import { Refusal } from '../../platform/errors/refusal';
import type { Claim } from '../../schema/trade/after-sale';
import type { Order } from '../../schema/trade/orders';
import type { ClaimWithOrder } from '../after-sale/find';
import { isOutstanding, standingsOf, type LineStanding } from '../after-sale/line-standings';
import { refundedUnits } from '../after-sale/order-claims';
import { REFUSING_DECISIONS } from '../after-sale/states';
import { addSetOff, transitionClaim } from '../after-sale/update';
import { invoicesOf } from '../invoices/find';
import { issueCreditNote, type BilledUnits } from '../invoices/issue';
import { setOff, updatePaidAt } from '../invoices/settle';
import { closeRefundedOrder } from '../orders/close';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { isOnAccount } from '../orders/states';
import { returnStock } from '../orders/stock';
import { paymentMethodOf } from '../payment/methods';
import { endReceiptDeadlines, finishShipping } from './delivery';

type ClaimedLine = BilledUnits & Pick<LineStanding, 'shipments'>;

/** An order closes once all of it is refunded, and counts as shipped once its last outstanding units are. */
async function advanceOrder(order: Order, standings: LineStanding[]): Promise<Order> {
  if (order.state === OrderState.done) return order;
  if (standings.every(({ line, claims }) => refundedUnits(claims) === line.quantity)) {
    await endReceiptDeadlines(order);
    return closeRefundedOrder(order);
  }
  const isRestCancelled = order.state === OrderState.pendingShipment && !standings.some(isOutstanding);
  return isRestCancelled ? finishShipping(order) : order;
}

/** Returns the part of the refund that unpaid invoices took. Goods that shipped with no invoice get no credit note. */
async function creditShippedUnits(order: Order, claim: Claim, claimed: ClaimedLine[]): Promise<number> {
  const carriedBy = new Set(
    claimed.flatMap(({ shipments }) => shipments.map(({ shipmentId }) => shipmentId)),
  );
  const corrected = (await invoicesOf(order)).filter(
    ({ shipmentId }) => shipmentId && carriedBy.has(shipmentId),
  );
  if (corrected.length === 0) return 0;
  const creditNote = await issueCreditNote(order, claim, claimed, corrected);
  return isOnAccount(order) ? setOff(order, creditNote, corrected) : 0;
}

/**
 * Carries out a locked claim that has just been granted. Goods that never left go back into stock, and others get a
 * credit note. Only money that was paid is sent back.
 */
export async function grantRefund({ claim, order }: ClaimWithOrder): Promise<Claim> {
  const standings = await standingsOf(order);
  const claimed = standings.flatMap(({ line, shipments, claims }) =>
    claims.filter(({ claimId }) => claimId === claim.id).map((units) => ({ line, shipments, units })),
  );
  if (claim.beforeShipment)
    await returnStock(claimed.map(({ line, units }) => ({ ...line, quantity: units.quantity })));
  const advanced = await advanceOrder(order, standings);

  const neverInvoiced = isOnAccount(order) ? claim.amount : 0;
  const notPaid = claim.beforeShipment ? neverInvoiced : await creditShippedUnits(order, claim, claimed);
  await updatePaidAt(advanced);
  if (isOnAccount(order)) return addSetOff(claim, notPaid);
  return (await paymentMethodOf(order).refund(order, claim.amount))
    ? transitionClaim(claim, 'refundPaid')
    : claim;
}

export async function decideClaim(
  { claim: open, order }: ClaimWithOrder,
  decision: AfterSaleDecision,
  note = '',
): Promise<void> {
  const decided = await transitionClaim(open, decision, { note });
  if (!note && REFUSING_DECISIONS.includes(decision)) {
    throw new Refusal(Code.parameterMissing, 'error.parameterMissing', { name: 'reason' });
  }
  const claim =
    decided.state === AfterSaleState.refunding ? await grantRefund({ claim: decided, order }) : decided;
  const isSetOff = claim.history.at(-1)?.event === 'setOff';
  await notifyAboutOrder(
    order,
    isSetOff ? ORDER_NOTIFICATIONS.claimSetOff : ORDER_NOTIFICATIONS.claimDecided,
    {
      claim: claim.code,
      state: String(claim.state),
      note,
    },
  );
}
