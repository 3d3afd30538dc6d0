import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import { SubmitType, type submitOrder } from '../../../contract/trade/checkout';
import { transaction } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { toMinor } from '../../platform/money';
import { withSnapshots } from '../../platform/queries/snapshot';
import type { Checkout } from '../../schema/trade/orders';
import { lockAccount } from '../../people/accounts/lock-account';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { assertRoleAllows } from '../../people/companies/abilities';
import { withCartAllocations } from '../cart/allocations';
import { readGroupRequest } from '../groups/start-or-join';
import { assertBuyable } from '../lines/line-refusal';
import { wantedLines } from '../lines/wanted-lines';
import { formatAmount } from '../orders/amounts';
import { lockSkus } from '../orders/stock';
import { checkoutWithKey, takeFromCart } from './duplicates';
import { placeOrders } from './place-orders';
import { presentSettlement } from './present-settlement';
import { assertFreightKnown, assertMayOrder, settle, type Settled } from './settle';

type Submission = ParamsOf<typeof submitOrder>;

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
  if (couponLost || toMinor(sent.price, viewer.market) !== payable) {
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
    const key = couponLost ? 'checkout.couponUnusable' : 'checkout.priceChanged';
    const total = formatAmount(payable, viewer.market);
    throw new Refusal(Code.priceChanged, key, { total }, { price, settlement: current() });
  }
  if (payable === 0) throw new Refusal(Code.nothingToPay, 'checkout.nothingToPay');
}

/** Recomputes everything that the browser sent. A refusal changes nothing. */
export const submitCheckout = (
  sent: Submission,
  viewer: SignedInViewer,
  idempotencyKey?: string,
): Promise<Checkout> =>
  transaction(async () => {
    assertMayOrder(viewer);
    assertRoleAllows(viewer.account, 'order');
    const { id: accountId } = await lockAccount(viewer.account.id);
    const earlier = idempotencyKey && (await checkoutWithKey(accountId, idempotencyKey));
    if (earlier) return earlier;

    const sentLines = sent.shops.flatMap((shop) => shop.skus);
    const cartLines = wantedLines(sentLines.filter((line) => line.selected === 1));
    const lines = await withCartAllocations(accountId, wantedLines(sentLines), cartLines);
    const cartDigest = await takeFromCart(accountId, cartLines);
    const inGroup = sent.type === SubmitType.startGroup || sent.type === SubmitType.joinGroup;
    const group = inGroup ? await readGroupRequest(sent, sent.type === SubmitType.joinGroup) : undefined;
    await lockSkus(lines.map((line) => line.skuId));

    const sentShop = (shopId: number) => sent.shops.find((shop) => shop.shopId === shopId);
    return withSnapshots(async () => {
      const settled = await settle(
        {
          lines,
          group,
          addressId: sent.receiveId,
          platformCoupon: sent.couponId ?? 0,
          shopCoupon: (shopId) => sentShop(shopId)?.id ?? 0,
        },
        viewer,
      );
      assertTermsUnchanged(settled, sent, cartLines.length > 0, viewer);
      const { purchaseOrderNumber } = sent;
      const remark = (shopId: number) => sentShop(shopId)?.remark;
      return placeOrders(settled, { idempotencyKey, cartDigest, purchaseOrderNumber, remark, group }, viewer);
    });
  });
