import { found } from '../../platform/errors/refusal';
import type { QuotationRequest } from '../../schema/trade/approvals';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { addressIdIfExists } from '../../people/addresses/addresses';
import { snapshotOfGoods } from '../checkout/placement';
import { acceptRevision, settleQuotation } from '../quotations/accept';
import { findQuotation, lockQuotation } from '../quotations/find';
import { stateAfter } from '../quotations/states';
import type { PendingPurchase, Reading } from './purchase';
import { termsAmounts, termsLines } from './terms';

/** A quotation is accepted whole or not at all, so only an address that it left open can change. */
export async function pendingQuotation(
  request: QuotationRequest,
  requester: SignedInViewer,
  reading: Reading,
): Promise<PendingPurchase> {
  const { quotationId, revision, receiveId } = request.acceptance;
  const isLocked = reading === 'locked';
  const quotation = await (isLocked
    ? lockQuotation(quotationId, requester.account)
    : findQuotation(quotationId));
  stateAfter(quotation, 'accept', revision);
  const acceptance = {
    ...request.acceptance,
    receiveId: receiveId && (await addressIdIfExists(requester.account, receiveId)),
  };
  const { shops, breakdown, taxTerms, address } = await settleQuotation(
    quotation,
    acceptance,
    requester,
    isLocked,
  );
  return {
    terms: {
      ...termsAmounts(breakdown),
      lines: termsLines(shops.flatMap(({ lines }) => lines.map(({ goods }) => snapshotOfGoods(goods)))),
      leftOut: [],
      address: found(address, 'approval.noAddress'),
      exWorks: shops.some(({ basket }) => !basket.delivery),
      purchaseOrderNumber: acceptance.purchaseOrderNumber ?? quotation.purchaseOrderNumber,
      remarks: [],
      taxTerms,
      validUntil: quotation.validUntil?.getTime(),
    },
    place: (details) => acceptRevision(acceptance, requester, details),
  };
}
