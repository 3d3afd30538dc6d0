// A proforma is made from a cart or from an order. This file reduces both to one shape.
import { createHash } from 'node:crypto';
import { Code } from '../../../contract/codes';
import { toWireDate } from '../../../contract/dates';
import { OrderState } from '../../../contract/trade/orders';
import { groupBy } from '../../platform/collections';
import { now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import type { Shop } from '../../schema/catalogue/shops';
import type { BuyerParty } from '../../schema/trade/document-content';
import type { Order } from '../../schema/trade/orders';
import type { Terms } from '../../schema/trade/proforma';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { sumOf } from '../../catalogue/totals/shares';
import { cartOf } from '../cart/cart';
import { assertFreightKnown, settle } from '../checkout/settle';
import { buyerParty, loadBuyer } from '../orders/buyer-party';
import { snapshotOf, type LineSnapshot } from '../lines/line-snapshot';
import { payableOf } from '../orders/amounts';
import { ordersOfCheckout, sharedCodeOf } from '../orders/checkouts';
import { linesOf } from '../orders/find';
import { loadShopsAndBuyers } from '../orders/shop-and-buyer';
import { isUnpaid } from '../orders/states';
import { paidTogetherWith } from '../payment/bills';
import { firstPayDeadline } from '../payment/pay-deadline';

export interface ProformaSource {
  number: string;
  order?: Pick<Order, 'code' | 'purchaseOrderNumber' | 'paidAt'>;
  buyer: BuyerParty;
  issuedAt: Date;
  validUntil: Date;
  address: Order['address'] | undefined;
  consignments: { shop: Pick<Shop, 'name'>; delivered: boolean; lines: LineSnapshot[] }[];
  leftOut: number;
  /** The amount that coupons took off. */
  couponSaving: number;
  freight: number;
  tax: number;
  taxTerms: Order['taxTerms'];
  payable: number;
}

/** A cart's proforma is not stored, so its number comes from its content: a reprint on the same day keeps it. */
function cartProformaNumber(content: unknown): string {
  const day = toWireDate(now()).slice(2, 10).replaceAll('-', '');
  const digest = createHash('sha256').update(JSON.stringify(content)).digest('hex');
  return `PF-C${day}-${digest.slice(0, 8).toUpperCase()}`;
}

export async function sourceFromCart(viewer: SignedInViewer, terms: Terms): Promise<ProformaSource> {
  const selected = (await cartOf(viewer)).filter((line) => line.selected).toReversed();
  const settled = await settle(
    { lines: selected, addressId: undefined, platformCoupon: undefined, shopCoupon: () => undefined },
    viewer,
  );
  assertFreightKnown(settled);
  const { shops, coupon, address, breakdown, unavailable } = settled;
  const goods = shops.flatMap(({ lines }) => lines.map((line) => line.goods));
  if (goods.length === 0) throw new Refusal(Code.notFound, 'proforma.nothingSelected');

  // No price is promised beyond the end of the offer that made it.
  const ends = [
    later(now(), terms.validityDays * DAY),
    ...goods.flatMap(({ deal }) => deal?.campaign.endsAt ?? []),
    ...[coupon, ...shops.map((shop) => shop.coupon)].flatMap((used) => used?.coupon.endsAt ?? []),
  ];
  const content = goods.map(({ skuId, quantity, unitPrice }) => [skuId, quantity, unitPrice]);
  return {
    number: cartProformaNumber([viewer.account.id, address?.id, content, breakdown.payable]),
    buyer: buyerParty(viewer.account, viewer.company),
    issuedAt: now(),
    validUntil: new Date(Math.min(...ends.map((end) => end.getTime()))),
    address,
    consignments: shops.map(({ basket, lines }) => ({
      shop: basket.shop,
      delivered: Boolean(basket.delivery),
      lines: lines.map((line) => snapshotOf(line.goods)),
    })),
    leftOut: unavailable.length,
    couponSaving: breakdown.shopCoupon + breakdown.platformCoupon,
    freight: breakdown.freight,
    tax: breakdown.tax,
    taxTerms: settled.taxTerms,
    payable: breakdown.payable,
  };
}

/** Returns this order and the others of its checkout that share its proforma. */
async function invoicedWith(order: Order): Promise<Order[]> {
  if (isUnpaid(order)) return paidTogetherWith(order);
  const all = await ordersOfCheckout(order.checkoutId);
  return all.filter((other) => !isUnpaid(other) && other.state !== OrderState.closed);
}

export async function sourceFromOrder(
  order: Order,
  terms: Terms,
  wholeCheckout: boolean,
): Promise<ProformaSource> {
  if (order.state === OrderState.closed) throw new Refusal(Code.notFound, 'proforma.orderClosed');
  const covered = wholeCheckout ? await invoicedWith(order) : [order];
  const code = await sharedCodeOf(covered);
  const shopAndBuyerOf = await loadShopsAndBuyers(covered);
  const lines = groupBy(await linesOf(covered), (line) => line.orderId);
  return {
    number: `PF-${code}`,
    order: { ...order, code },
    buyer: (await loadBuyer(order)).buyer,
    issuedAt: order.createdAt,
    validUntil: (await firstPayDeadline(covered)) ?? later(order.createdAt, terms.validityDays * DAY),
    address: order.address,
    consignments: covered.map((each) => ({
      shop: shopAndBuyerOf(each).shop,
      delivered: !each.exWorks,
      lines: lines.get(each.id) ?? [],
    })),
    leftOut: 0,
    couponSaving: sumOf(covered, (each) => each.discount),
    freight: sumOf(covered, (each) => each.freight),
    tax: sumOf(covered, (each) => each.tax),
    taxTerms: order.taxTerms,
    payable: sumOf(covered, payableOf),
  };
}
