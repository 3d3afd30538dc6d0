import { Code } from '../../../../contract/codes';
import { getDocument, type DocumentKind } from '../../../../contract/trade/documents';
import { Refusal } from '../../../platform/errors/refusal';
import type { DocumentContent } from '../../../schema/trade/document-content';
import { isStaff, type SignedInViewer } from '../../../people/accounts/viewer';
import { orderConfirmation } from '../../../trade/documents/confirmation';
import { presentDocument } from '../../../trade/documents/present';
import { readInvoice, readPackingList } from '../../../trade/invoices/documents';
import { findReadableOrder } from '../../../trade/orders/find';
import { quotationDocument } from '../../../trade/quotations/document';
import { route } from '../../routing/route';

/** A loader refuses a document that the viewer may not read, as if it did not exist. */
type Loader = (id: number, viewer: SignedInViewer) => Promise<DocumentContent>;

const LOADERS: Record<DocumentKind, Loader> = {
  quotation: (revisionId, { account }) => quotationDocument(revisionId, account),
  confirmation: async (orderId, { account }) => orderConfirmation(await findReadableOrder(account, orderId)),
  packingList: (shipmentId, { account }) => readPackingList(shipmentId, account),
  invoice: (id, { account }) => readInvoice('invoice', id, account),
  creditNote: (id, { account }) => readInvoice('creditNote', id, account),
};

export const documentRoutes = [
  route(getDocument, async ({ params: { kind, id, language }, viewer }) => {
    // Withheld prices would print as zeros.
    if (!viewer.seesPrices) throw new Refusal(Code.notApproved, 'checkout.notApproved');
    const content = await LOADERS[kind](id, viewer);
    return presentDocument(
      content,
      language ?? (isStaff(viewer.account) ? content.language : viewer.language),
    );
  }),
];
