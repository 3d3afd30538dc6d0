// A document is written once, with all that it says, so nothing that changes later can change it.
import { LANGUAGES, translate } from '../../../../i18n/languages';
import { db, now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { announce } from '../../platform/events';
import { insertRow } from '../../platform/queries/insert-row';
import type { Claim } from '../../schema/trade/after-sale';
import type { DocumentBase, DocumentContent } from '../../schema/trade/document-content';
import { invoices, type Invoice } from '../../schema/trade/invoices';
import { issuedDocuments } from '../../schema/trade/issued-documents';
import type { Order, OrderLine } from '../../schema/trade/orders';
import type { Shipment } from '../../schema/trade/shipments';
import { findMarket } from '../../people/markets/markets';
import type { PaidUnits } from '../../catalogue/totals/refunds';
import { reasonOf } from '../after-sale/reasons';
import { documentLine, orderDocumentBase, totalsOfUnits } from '../documents/content';
import { namesOfOrder } from '../orders/announce-order';
import { takeNumber, type IssuedKind } from './numbers';

export interface BilledUnits {
  line: OrderLine;
  units: PaidUnits;
}

type Unnumbered = Omit<DocumentContent, 'kind' | 'number' | 'issuedAt'>;

async function issue(
  kind: IssuedKind,
  order: Order,
  contentFor: (number: string) => Unnumbered,
): Promise<string> {
  const number = await takeNumber(kind, await findMarket(order.marketId));
  const content = { ...contentFor(number), kind, number, issuedAt: now().getTime() };
  await db().insert(issuedDocuments).values({ number, content });
  return number;
}

const pricedPart = (order: Order, billed: BilledUnits[], withFreight: boolean) => ({
  lines: billed.map(({ line, units }) => documentLine(line, units.quantity)),
  totals: totalsOfUnits(
    billed.map(({ line, units }) => ({ ...units, unitPrice: line.unitPrice })),
    order.taxTerms,
    { withFreight },
  ),
});

/** An issued document cannot be corrected later, so the shop stands in for a seller whom staff have not named yet. */
export async function issuingBase(order: Order): Promise<DocumentBase> {
  const base = await orderDocumentBase(order);
  const legalName = base.seller.legalName || translate(base.shopName ?? '', base.language);
  return { ...base, seller: { ...base.seller, legalName } };
}

export const issuePackingList = (
  order: Order,
  base: DocumentBase,
  packed: (BilledUnits & { outstanding: number })[],
  carriage: Pick<Shipment, 'carrierId' | 'trackingNumber'>,
): Promise<string> =>
  issue('packingList', order, () => ({
    ...base,
    ...carriage,
    lines: packed.map(({ line, units, outstanding }) => ({
      ...documentLine(line, units.quantity),
      ordered: line.quantity,
      outstanding,
    })),
  }));

async function addToLedger(order: Order, row: Omit<typeof invoices.$inferInsert, 'orderId' | 'issuedAt'>) {
  const invoice = await insertRow(invoices, { ...row, orderId: order.id, issuedAt: now() });
  await announce({
    type: row.kind === 'invoice' ? 'invoice.issued' : 'creditNote.issued',
    data: { ...namesOfOrder(order), invoiceId: invoice.id, number: invoice.number },
  });
  return invoice;
}

/** The invoice of an order that was paid in advance is settled from the start. */
export async function issueInvoice(
  order: Order,
  base: DocumentBase,
  shipment: Shipment,
  shipped: BilledUnits[],
): Promise<Invoice> {
  const priced = pricedPart(order, shipped, true);
  const { payable: total, tax } = priced.totals;
  const { termsDays } = order;
  const dueAt = termsDays === null ? null : later(now(), termsDays * DAY);
  const number = await issue('invoice', order, (own) => ({
    ...base,
    ...priced,
    shipmentNumber: shipment.packingListNumber ?? undefined,
    ...(dueAt
      ? { dueAt: dueAt.getTime(), paymentDays: termsDays ?? undefined, paymentReference: own }
      : { paidAt: order.paidAt?.getTime() }),
  }));
  const paid = dueAt ? 0 : total;
  return addToLedger(order, { kind: 'invoice', number, shipmentId: shipment.id, total, tax, paid, dueAt });
}

/** `corrected` are the invoices that billed these lines. */
export async function issueCreditNote(
  order: Order,
  claim: Claim,
  refunded: BilledUnits[],
  corrected: Invoice[],
): Promise<Invoice> {
  const base = await issuingBase(order);
  const priced = pricedPart(order, refunded, !claim.received);
  const { payable: total, tax } = priced.totals;
  const number = await issue('creditNote', order, () => ({
    ...base,
    ...priced,
    invoiceNumber: corrected.map((invoice) => invoice.number).join(', '),
    notes: [
      Object.fromEntries(
        LANGUAGES.map((language) => [language, `${claim.code}: ${translate(reasonOf(claim), language)}`]),
      ),
    ],
  }));
  return addToLedger(order, { kind: 'creditNote', number, claimId: claim.id, total, tax });
}
