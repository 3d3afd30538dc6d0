// This module describes a purchase, and builds the requests that price and submit it.
import type { Query } from '../../../services/client';
import type { CouponChoices } from '../../../services/client/coupon-choices';
import {
  getGroupSettlement,
  getSettlement,
  GroupRole,
  SettlementType,
  SubmitType,
  type Settlement,
  type submitOrder,
} from '../../../services/contract/trade/checkout';
import { ActivityType } from '../../../services/contract/states';
import { request, type ApiRequest, type ParamsOf } from '../../../services/contract/endpoint';
import { MAX_QUANTITY, type Line } from '../../../services/contract/trade/lines';
import { isSelected, type Cart } from '../cart/cart-rules';
import type { WalletMode } from '../payment/payment-methods';
import type { DirectPurchase } from '../../shared/paths/buying-paths';

type WantedLine = Pick<DirectPurchase, 'skuId' | 'number' | 'ifListPrice'> &
  Partial<Pick<Line, 'allocations'>>;

export type Purchase =
  | { kind: 'cart'; shops: { shopId: number; skus: WantedLine[] }[] }
  | { kind: 'buyNow'; item: DirectPurchase; ifWork?: number }
  | { kind: 'group'; item: DirectPurchase; shopGroupWorkId: number; collageId?: number };

/** An id or flag of 0 means none, and must be left out of a request. */
const omitZero = (id: number | undefined) => id || undefined;

/** A server that knows no allocations is not sent the field. */
const allocationsOf = ({ allocations }: Line) => (allocations.length > 0 ? allocations : undefined);

const wantedLineOf = (line: Line): WantedLine => ({
  skuId: line.skuId,
  number: line.number,
  ifListPrice: omitZero(line.ifListPrice),
  allocations: allocationsOf(line),
});

export function cartPurchase(cart: Cart): Purchase | undefined {
  const shops = cart
    .map(({ shopId, skus }) => ({
      shopId,
      skus: skus.filter(isSelected).map(wantedLineOf),
    }))
    .filter(({ skus }) => skus.length > 0);
  return shops.length > 0 ? { kind: 'cart', shops } : undefined;
}

/** Parses the query that `checkoutPath` builds. */
export function directPurchase(query: Query): Purchase | undefined {
  const [shopId, productId, skuId, number] = ['shopId', 'productId', 'skuId', 'number'].map(query.id);
  if (!shopId || !productId || !skuId || !number || number > MAX_QUANTITY) return undefined;
  const item = { shopId, productId, skuId, number };
  const shopGroupWorkId = query.id('shopGroupWorkId');
  return shopGroupWorkId
    ? { kind: 'group', item, shopGroupWorkId, collageId: query.id('collageId') }
    : {
        kind: 'buyNow',
        item: { ...item, ifListPrice: query.id('ifListPrice') && 1 },
        ifWork: query.id('ifWork') && 1,
      };
}

/** The buyer's choices since the checkout opened, by sku id: true for the list price, and false for the offer. */
export type ListPriceChoices = Record<number, boolean | undefined>;

export function withListPrices(purchase: Purchase, choices: ListPriceChoices): Purchase {
  function chosen<Wanted extends WantedLine>(line: Wanted): Wanted {
    const choice = choices[line.skuId];
    return choice === undefined ? line : { ...line, ifListPrice: Number(choice) };
  }
  if (purchase.kind !== 'cart') return { ...purchase, item: chosen(purchase.item) };
  return { ...purchase, shops: purchase.shops.map((shop) => ({ ...shop, skus: shop.skus.map(chosen) })) };
}

export function settlementRequest(
  purchase: Purchase,
  receiveId: number | undefined,
  coupons: CouponChoices,
): ApiRequest<Settlement> {
  const terms = { receiveId, couponId: coupons.platform };
  if (purchase.kind === 'cart') {
    const shops = purchase.shops.map((shop) => ({ ...shop, id: coupons.shops[shop.shopId] }));
    return request(getSettlement, { ...terms, type: SettlementType.cart, shops });
  }
  const { shopId, skuId, number, ifListPrice } = purchase.item;
  const id = coupons.shops[shopId];
  if (purchase.kind === 'buyNow') {
    const shops = [{ shopId, id, skus: [{ skuId, number, ifListPrice }] }];
    return request(getSettlement, { ...terms, type: SettlementType.buyNow, ifWork: purchase.ifWork, shops });
  }
  const { item, shopGroupWorkId, collageId } = purchase;
  const type = collageId ? GroupRole.join : GroupRole.start;
  return request(getGroupSettlement, { ...terms, ...item, id, type, shopGroupWorkId, collageId });
}

/** The fields that the buyer fills in, apart from the address and the coupons. */
export interface OrderDetails {
  /** The remarks are keyed by shop id. */
  remarks: Record<number, string>;
  purchaseOrderNumber: string;
  paymentMode: WalletMode;
  onAccount?: number | undefined;
}

function orderTypeOf(purchase: Purchase, line: Line | undefined) {
  if (purchase.kind === 'group') {
    const { shopGroupWorkId, collageId } = purchase;
    return { type: collageId ? SubmitType.joinGroup : SubmitType.startGroup, shopGroupWorkId, collageId };
  }
  if (purchase.kind === 'cart') return {};
  if (line?.activityType === ActivityType.shopSeckill) {
    return { type: SubmitType.seckill, shopSeckillId: omitZero(line.shopSeckillId) };
  }
  if (line?.activityType === ActivityType.shopDiscount) {
    return { type: SubmitType.discount, shopDiscountId: omitZero(line.shopDiscountId) };
  }
  return {};
}

const submittedLineOf = (line: Line) => ({
  ...wantedLineOf(line),
  platformSeckillId: omitZero(line.platformSeckillId),
  platformDiscountId: omitZero(line.platformDiscountId),
  shopSeckillId: omitZero(line.shopSeckillId),
  shopDiscountId: omitZero(line.shopDiscountId),
  priceId: omitZero(line.priceId),
  composeId: omitZero(line.composeId),
  sceneId: omitZero(line.sceneId),
  useMember: line.useMember,
});

/** Builds the order from the settlement on screen, so that the buyer orders exactly what they saw. */
export function submission(
  purchase: Purchase,
  { receive, breakdown, shops, tax, currency }: Settlement,
  details: OrderDetails,
): ParamsOf<typeof submitOrder> {
  const selected = Number(purchase.kind === 'cart');
  return {
    ...orderTypeOf(purchase, shops[0]?.skus[0]),
    receiveId: receive.receiveId,
    couponId: breakdown.couponId,
    price: breakdown.payable,
    // Other servers name no currency, and know no tax.
    tax: currency ? tax.amount : undefined,
    discountPrice: breakdown.discount,
    paymentMode: details.paymentMode,
    onAccount: details.onAccount,
    purchaseOrderNumber: details.purchaseOrderNumber.trim() || undefined,
    shops: shops.map((shop) => ({
      shopId: shop.shopId,
      id: omitZero(shop.breakdown.id),
      remark: details.remarks[shop.shopId] ?? '',
      distribution: shop.distribution,
      skus: shop.skus.map((line) => ({ ...submittedLineOf(line), selected })),
    })),
  };
}
