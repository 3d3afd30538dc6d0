import { Code } from '../../../contract/codes';
import { OrderState } from '../../../contract/trade/orders';
import { Refusal } from '../../platform/errors/refusal';
import { formatInAllLanguages } from '../../platform/messages';
import type { DocumentContent } from '../../schema/trade/document-content';
import type { Order } from '../../schema/trade/orders';
import { loadLineClaims, refundedUnits } from '../after-sale/order-claims';
import { linesOf } from '../orders/find';
import { isUnpaid } from '../orders/states';
import { documentLine, orderDocumentBase, totalsOfUnits } from './content';

/** An order that closed before anything was shipped has nothing to confirm. */
export const hasConfirmation = ({ state, shippedAt }: Order): boolean =>
  state !== OrderState.closed || shippedAt !== null;

export const confirmationNumber = ({ code }: Order): string => `OC-${code}`;

/** It is drawn from the order each time, with all that was ordered, and marks the units that were cancelled since. */
export async function orderConfirmation(order: Order): Promise<DocumentContent> {
  if (!hasConfirmation(order)) throw new Refusal(Code.notFound, 'document.orderClosed');
  const lines = await linesOf([order]);
  const claimsOn = await loadLineClaims([order.id]);
  const printed = lines.map((line) => {
    const count = refundedUnits(claimsOn(line).filter(({ beforeShipment }) => beforeShipment));
    return {
      ...documentLine(line),
      ...(count > 0 && { note: formatInAllLanguages('document.cancelledUnits', { count }) }),
    };
  });
  const totals = totalsOfUnits(lines, order.taxTerms);
  return {
    ...(await orderDocumentBase(order)),
    kind: 'confirmation',
    number: confirmationNumber(order),
    issuedAt: order.createdAt.getTime(),
    paidAt: order.paidAt?.getTime(),
    dueAt: isUnpaid(order) ? order.deadline?.getTime() : undefined,
    paymentDays: order.termsDays ?? undefined,
    paymentReference: isUnpaid(order) ? order.code : undefined,
    lines: printed,
    totals: { ...totals, bundleSaving: totals.discount - order.discount },
    notes: [
      order.remark,
      printed.some(({ note }) => note) ? formatInAllLanguages('document.hasCancelledUnits') : '',
    ],
  };
}
