import { Code } from '../../../contract/codes';
import type { CheckoutChoices } from '../../../contract/trade/checkout';
import { found, Refusal } from '../../platform/errors/refusal';
import { formatInAllLanguages } from '../../platform/messages';
import { withSnapshots } from '../../platform/queries/snapshot';
import type { CheckoutRequest, PurchaseTerms } from '../../schema/trade/approvals';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { addressIdIfExists } from '../../people/addresses/addresses';
import { detailsOf, groupOf, purchaseOf } from '../checkout/choices';
import { placeOrders } from '../checkout/place-orders';
import { assertFreightKnown, settle, type Settled } from '../checkout/settle';
import { refusalOfLine } from '../lines/line-refusal';
import { snapshotOf } from '../lines/line-snapshot';
import { lockSkus } from '../orders/stock';
import type { PendingPurchase, Reading } from './purchase';
import { termsAmounts, termsLines } from './terms';

export function termsOfCheckout(
  settled: Settled,
  choices: CheckoutChoices,
  viewer: SignedInViewer,
): PurchaseTerms {
  const { shops, unavailable, breakdown, taxTerms } = settled;
  return {
    ...termsAmounts(breakdown),
    lines: termsLines(shops.flatMap(({ lines }) => lines.map(({ goods }) => snapshotOf(goods)))),
    leftOut: unavailable.map((line) => {
      const { messageKey, values } = found(refusalOfLine(line, viewer));
      return {
        key: line.skuId,
        reason: formatInAllLanguages(messageKey, { ...values, name: line.sku.partNumber }),
      };
    }),
    address: found(settled.address, 'approval.noAddress'),
    exWorks: shops.some(({ basket }) => !basket.delivery),
    purchaseOrderNumber: choices.purchaseOrderNumber ?? '',
    remarks: choices.shops.flatMap(({ remark }) => remark || []),
    taxTerms,
  };
}

/** Lines that can no longer be bought are left out, and the default address stands in for a deleted one. */
export async function pendingCheckout(
  { choices, lines, cartDigest }: CheckoutRequest,
  requester: SignedInViewer,
  reading: Reading,
): Promise<PendingPurchase> {
  const group = await groupOf(choices);
  if (reading === 'locked') await lockSkus(lines.map(({ skuId }) => skuId));
  const addressId = await addressIdIfExists(requester.account, choices.receiveId);
  const settled = await withSnapshots(() =>
    settle({ ...purchaseOf(choices, lines, group), addressId }, requester),
  );
  if (settled.shops.length === 0) throw found(refusalOfLine(found(settled.unavailable[0]), requester));
  assertFreightKnown(settled);
  if (settled.breakdown.payable === 0) throw new Refusal(Code.nothingToPay, 'checkout.nothingToPay');
  return {
    terms: termsOfCheckout(settled, choices, requester),
    place: (details) =>
      withSnapshots(() =>
        placeOrders(settled, { ...detailsOf(choices, group), cartDigest, ...details }, requester),
      ),
  };
}
