// These read an issued document back. One that the reader may not see is refused as if it did not exist.
import { and, eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import type { DocumentContent } from '../../schema/trade/document-content';
import { invoices, type Invoice } from '../../schema/trade/invoices';
import { issuedDocuments } from '../../schema/trade/issued-documents';
import { orders } from '../../schema/trade/orders';
import { shipments } from '../../schema/trade/shipments';
import { staffMay } from '../../people/accounts/viewer';
import { ownedBy } from '../../people/companies/ownership';

/** Deleting an order from one's list does not hide its documents, which the accounts department still needs. */
const isReadableBy = (account: Account) =>
  staffMay(account, 'orders:read') ? undefined : ownedBy(orders, account);

const selectContent = () => db().select({ content: issuedDocuments.content }).from(issuedDocuments);

export async function readPackingList(shipmentId: number, account: Account): Promise<DocumentContent> {
  const [row] = await selectContent()
    .innerJoin(shipments, eq(shipments.packingListNumber, issuedDocuments.number))
    .innerJoin(orders, eq(orders.id, shipments.orderId))
    .where(and(eq(shipments.id, shipmentId), isReadableBy(account)));
  return found(row).content;
}

export async function readInvoice(
  kind: Invoice['kind'],
  id: number,
  account: Account,
): Promise<DocumentContent> {
  const [row] = await selectContent()
    .innerJoin(invoices, eq(invoices.number, issuedDocuments.number))
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .where(and(eq(invoices.id, id), eq(invoices.kind, kind), isReadableBy(account)));
  return found(row, 'invoice.notFound').content;
}
