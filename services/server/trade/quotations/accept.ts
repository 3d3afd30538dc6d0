import { eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import type { acceptQuotation } from '../../../contract/trade/quotations';
import { db, now, transaction } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { checkouts, orders, type Checkout } from '../../schema/trade/orders';
import type { Quotation, QuotationTerms } from '../../schema/trade/quotations';
import { lockViewer } from '../../people/accounts/lock-viewer';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { copyOfAddress, defaultAddress, ownAddress } from '../../people/addresses/addresses';
import { lapseRequestsFor } from '../approval-queue/lapse';
import { placeOrders, type OrderDetails } from '../checkout/place-orders';
import type { Placement } from '../checkout/placement';
import { lockSkus } from '../orders/stock';
import { assertMayTrade } from './create';
import { recordEvent } from './events';
import { currentRevision, lockQuotation, shareWithCompany, updateQuotation } from './find';
import { obstaclesTo, skuIdsOf } from './obstacles';
import { assertSameMarket, stateAfter } from './states';
import { linesIn, totalsOf } from './totals';

type Acceptance = ParamsOf<typeof acceptQuotation>;

/** Only the very call that was accepted gets its orders again. A colleague, or a tab with other choices, is refused. */
async function checkoutOfRepeat(quotation: Quotation, sent: Acceptance, { account }: SignedInViewer) {
  const { state, revision, purchaseOrderNumber } = quotation;
  if (state !== 'accepted' || sent.revision !== revision) return undefined;
  const [made] = await db()
    .select({ checkout: checkouts, address: orders.address, termsDays: orders.termsDays })
    .from(orders)
    .innerJoin(checkouts, eq(checkouts.id, orders.checkoutId))
    .where(eq(orders.quotationId, quotation.id));
  if (made?.checkout.accountId !== account.id) return undefined;

  const address = sent.receiveId ? copyOfAddress(await ownAddress(account, sent.receiveId)) : made.address;
  const isSame =
    (sent.purchaseOrderNumber ?? purchaseOrderNumber) === purchaseOrderNumber &&
    (sent.onAccount === undefined || sent.onAccount === Number(made.termsDays !== null)) &&
    isDeepStrictEqual(address, made.address);
  return isSame ? made.checkout : undefined;
}

/** The freight was quoted to the revision's address, so no other can take its place. */
async function addressFor(
  { address }: QuotationTerms,
  receiveId: number | undefined,
  { account }: SignedInViewer,
) {
  if (address && receiveId) throw new Refusal(Code.parameterInvalid, 'quotation.addressFixed');
  return address ?? (await (receiveId ? ownAddress(account, receiveId) : defaultAddress(account)));
}

/** Checks that the skus can be supplied, and gives the revision's terms as `placeOrders` takes them. */
export async function settleQuotation(
  quotation: Quotation,
  sent: Acceptance,
  viewer: SignedInViewer,
  locksSkus = true,
): Promise<Placement> {
  assertSameMarket(quotation, viewer);
  const { terms } = found(await currentRevision(quotation));
  const address = await addressFor(terms, sent.receiveId, viewer);
  const lines = linesIn(terms);
  if (locksSkus) await lockSkus(skuIdsOf(lines));
  const [obstacle] = await obstaclesTo(lines, viewer);
  if (obstacle) throw obstacle;

  const { shops, ...totals } = totalsOf(terms);
  const { daysToPay } = viewer.market;
  return {
    ...totals,
    address,
    coupon: undefined,
    shops: shops.map(({ basket, ...shop }) => ({
      ...shop,
      coupon: undefined,
      basket: { shop: { id: basket.shopId }, delivery: !basket.exWorks, daysToPay },
    })),
  };
}

/** Makes the orders of the current revision, once. A refusal changes nothing. */
export const acceptRevision = (
  sent: Acceptance,
  viewer: SignedInViewer,
  details: OrderDetails = {},
): Promise<Checkout> =>
  transaction(async () => {
    assertMayTrade(viewer);
    const { account } = viewer;
    await lockViewer(viewer);
    const quotation = await lockQuotation(sent.quotationId, account);
    const earlier = await checkoutOfRepeat(quotation, sent, viewer);
    if (earlier) return earlier;

    const state = stateAfter(quotation, 'accept', sent.revision);
    const placement = await settleQuotation(quotation, sent, viewer);
    const purchaseOrderNumber = sent.purchaseOrderNumber ?? quotation.purchaseOrderNumber;
    const onAccount = sent.onAccount === undefined ? undefined : sent.onAccount === 1;
    const checkout = await placeOrders(
      placement,
      { onAccount, ...details, purchaseOrderNumber, quotationId: quotation.id },
      viewer,
    );
    await shareWithCompany(quotation, account);
    const accepted = await updateQuotation(quotation, {
      state,
      purchaseOrderNumber,
      draft: null,
      unanswered: false,
      updatedAt: now(),
    });
    if (!details.isApproved) await lapseRequestsFor(quotation.id);
    await recordEvent(accepted, account, { kind: 'accept' });
    return checkout;
  });
