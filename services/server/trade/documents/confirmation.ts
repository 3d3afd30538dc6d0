import { Code } from '../../../contract/codes';
import { OrderState } from '../../../contract/trade/orders';
import { Refusal } from '../../platform/errors/refusal';
import type { DocumentContent } from '../../schema/trade/document-content';
import type { Order } from '../../schema/trade/orders';
import { linesOf } from '../orders/find';
import { isUnpaid } from '../orders/states';
import { documentLine, orderDocumentBase, totalsOfUnits } from './content';

/** An order that closed before anything was shipped has nothing to confirm. */
export const hasConfirmation = ({ state, shippedAt }: Order): boolean =>
  state !== OrderState.closed || shippedAt !== null;

export const confirmationNumber = ({ code }: Order): string => `OC-${code}`;

/** It is drawn from the order each time, so it shows the order as it stands. */
export async function orderConfirmation(order: Order): Promise<DocumentContent> {
  if (!hasConfirmation(order)) throw new Refusal(Code.notFound, 'document.orderClosed');
  const lines = await linesOf([order]);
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
    lines: lines.map((line) => documentLine(line)),
    totals: { ...totals, bundleSaving: totals.discount - order.discount },
    notes: [order.remark],
  };
}
