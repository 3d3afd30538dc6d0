import { Code } from '../../../contract/codes';
import type { Submission } from '../../../contract/trade/checkout';
import type { Pay } from '../../../contract/trade/payment';
import { transaction } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import type { Draft } from '../../platform/http/draft';
import { toMinor } from '../../platform/money';
import { withSnapshots } from '../../platform/queries/snapshot';
import type { Checkout } from '../../schema/trade/orders';
import { lockViewer } from '../../people/accounts/lock-viewer';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { assertRoleAllows } from '../../people/companies/abilities';
import { withCartAllocations } from '../cart/allocations';
import type { GroupRequest } from '../groups/start-or-join';
import { assertBuyable } from '../lines/line-refusal';
import { wantedLines, type WantedLine } from '../lines/wanted-lines';
import { formatAmount } from '../orders/amounts';
import { lockSkus } from '../orders/stock';
import { billOfCheckout, presentBill } from '../payment/bills';
import { detailsOf, groupOf, purchaseOf } from './choices';
import { checkoutWithKey, takeFromCart } from './duplicates';
import { placeOrders } from './place-orders';
import { presentSettlement } from './present-settlement';
import { assertFreightKnown, assertMayOrder, settle, type Settled } from './settle';

/** A line whose campaign sold out has gone back to its usual price, which is not what its buyer asked for. */
function findSoldOutLine({ shops }: Settled, sent: Submission) {
  const lines = shops.flatMap((shop) => shop.lines.map((line) => line.goods));
  const expected = new Set(
    sent.shops
      .flatMap((shop) => shop.skus)
      .flatMap((line) => [
        line.platformSeckillId,
        line.platformDiscountId,
        line.shopSeckillId,
        line.shopDiscountId,
      ])
      .concat(sent.shopSeckillId, sent.shopDiscountId),
  );
  return lines.find(({ offer }) =>
    offer?.deals.some(({ campaign, quotaLeft }) => quotaLeft === 0 && expected.has(campaign.id)),
  );
}

function isCouponLost({ coupon, shops }: Settled, sent: Submission): boolean {
  const applied = new Map(shops.map((shop) => [shop.basket.shop.id, shop.coupon?.id]));
  return (
    Boolean(sent.couponId && !coupon) || sent.shops.some(({ shopId, id }) => id && applied.get(shopId) !== id)
  );
}

/** The order goes ahead only on exactly the terms that the buyer saw. */
function assertTermsUnchanged(
  settled: Settled,
  sent: Submission,
  fromCart: boolean,
  viewer: SignedInViewer,
): void {
  const current = () => presentSettlement(settled, fromCart, viewer);
  for (const line of settled.unavailable) assertBuyable(line, viewer, current());
  assertFreightKnown(settled);

  const { payable } = settled.breakdown;
  const couponLost = isCouponLost(settled, sent);
  const isSameTotal = toMinor(sent.price, viewer.market) === payable;
  const isSameTax = sent.tax === undefined || toMinor(sent.tax, viewer.market) === settled.breakdown.tax;
  if (couponLost || !isSameTotal || !isSameTax) {
    const soldOut = findSoldOutLine(settled, sent);
    if (soldOut) {
      throw new Refusal(
        Code.campaignSoldOut,
        'line.campaignSoldOut',
        { name: viewer.translate(soldOut.product.name), max: 0 },
        current(),
      );
    }
    const price = viewer.major(payable);
    const changed = isSameTotal ? 'checkout.taxChanged' : 'checkout.priceChanged';
    const key = couponLost ? 'checkout.couponUnusable' : changed;
    const total = formatAmount(payable, viewer.market);
    throw new Refusal(Code.priceChanged, key, { total }, { price, settlement: current() });
  }
  if (payable === 0) throw new Refusal(Code.nothingToPay, 'checkout.nothingToPay');
}

interface Checked {
  settled: Settled;
  lines: WantedLine[];
  group: GroupRequest | undefined;
  cartDigest: string | undefined;
}

/**
 * Recomputes everything that the browser sent, takes its lines out of the cart, and runs `work` with the skus
 * locked. The buyer's account must be locked already.
 */
export async function withSubmission<Result>(
  sent: Submission,
  viewer: SignedInViewer,
  work: (checked: Checked) => Promise<Result>,
): Promise<Result> {
  const accountId = viewer.account.id;
  const sentLines = sent.shops.flatMap((shop) => shop.skus);
  const cartLines = wantedLines(sentLines.filter((line) => line.selected === 1));
  const wanted = wantedLines(sentLines);
  const { removed, cartDigest } = await takeFromCart(accountId, cartLines);
  const lines = withCartAllocations(wanted, removed);
  const group = await groupOf(sent);
  await lockSkus(lines.map((line) => line.skuId));
  return withSnapshots(async () => {
    const settled = await settle(purchaseOf(sent, lines, group), viewer);
    assertTermsUnchanged(settled, sent, cartLines.length > 0, viewer);
    return work({ settled, lines, group, cartDigest });
  });
}

/** A refusal changes nothing. The bill is read before the commit, so that a buyer who is told of a failure has no order. */
export const submitCheckout = (
  sent: Submission,
  viewer: SignedInViewer,
  idempotencyKey?: string,
): Promise<Draft<Pay>> =>
  transaction(async () => {
    assertMayOrder(viewer);
    assertRoleAllows(viewer.account, 'order');
    await lockViewer(viewer);
    const billOf = async (checkout: Checkout) => presentBill(await billOfCheckout(checkout), viewer);
    const earlier = idempotencyKey && (await checkoutWithKey(viewer.account.id, idempotencyKey));
    if (earlier) return withSnapshots(() => billOf(earlier));
    return withSubmission(sent, viewer, async ({ settled, group, cartDigest }) =>
      billOf(await placeOrders(settled, { ...detailsOf(sent, group), idempotencyKey, cartDigest }, viewer)),
    );
  });
