import { toWireDate } from '../../../contract/dates';
import type { ListedDocument } from '../../../contract/trade/documents';
import type { Order } from '../../schema/trade/orders';
import { attachmentsOf } from '../../trade/documents/attachments';
import { confirmationNumber, hasConfirmation } from '../../trade/documents/confirmation';
import { invoicesOf } from '../../trade/invoices/find';
import { packingListsOf } from '../../trade/shipments/find';

type Entry = Pick<ListedDocument, 'kind' | 'id' | 'number'> & { createdAt: Date; size?: number };

const confirmationOf = (order: Order): Entry[] =>
  hasConfirmation(order) ? [{ ...order, kind: 'confirmation', number: confirmationNumber(order) }] : [];

/** An order's confirmation, packing lists, invoices and attachments, oldest first. */
export async function presentOrderDocuments(order: Order) {
  const entries: Entry[] = [
    ...confirmationOf(order),
    ...(await packingListsOf(order)).map((each): Entry => ({ ...each, kind: 'packingList' })),
    ...(await invoicesOf(order)).map((each): Entry => ({ ...each, createdAt: each.issuedAt })),
    ...(await attachmentsOf(order)).map((each): Entry => ({
      ...each,
      kind: 'attachment',
      number: each.title,
    })),
  ];
  return entries
    .toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
    .map((entry) => ({ ...entry, createTime: toWireDate(entry.createdAt) }));
}
