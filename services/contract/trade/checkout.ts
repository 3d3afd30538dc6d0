import * as z from 'zod/mini';
import { address } from '../people/addresses';
import { endpoint, type ParamsOf } from '../endpoint';
import { sentAllocations } from './allocations';
import { currencyFields, ifListPrice, line, quantity, someOf } from './lines';
import * as param from '../params';
import { pay } from './payment';
import { taxLine } from './tax';
import { couponFields } from '../shapes';
import { bool, date, dictionary, int, list, object, price, text } from '../wire';

export const SettlementType = { buyNow: 1, cart: 2 } as const;
export const GroupRole = { start: 1, join: 2 } as const;
/** The `type` of `order/submit`; an ordinary order has none. */
export const SubmitType = { startGroup: 1, joinGroup: 2, seckill: 3, discount: 4 } as const;

const MAX_SHOPS = 100;

/** `saving` is what the coupon takes off this checkout. */
const usableCoupon = object({ ...couponFields, saving: price });
export type UsableCoupon = z.output<typeof usableCoupon>;

/** `goods` − `promotion` − `shopCoupon` − `platformCoupon` + `freight` + `addedTax` of the `tax` = `payable`. */
const breakdownFields = {
  /** The sum of the lines' totals. */
  goods: price,
  /** What price bundles take off. Other promotions are already in the lines' prices. */
  promotion: price,
  shopCoupon: price,
  platformCoupon: price,
  freight: price,
  payable: price,
};

const settlementShop = object({
  shopId: int,
  shopName: text,
  shopLogo: text,
  skus: list(line),
  number: int,
  /** After promotions, before coupons and freight. */
  total: price,
  distribution: object({ logisticsId: int, distributionName: text, distributionPrice: price }),
  shopCoupons: list(usableCoupon),
  /** Captions of the promotions on each sku id. */
  skuDiscountInfoMap: dictionary(list(text)),
  /** The shop cannot deliver to the address. */
  receiveNotMatch: bool,
  /** No freight rate covers the address, so the buyer collects. It does not mean free delivery. */
  exWorks: bool,
  /** Freight depends on the region, and the address names no known one. `receiveNotMatch` is set too. */
  regionNeeded: bool,
  /** How long this shop's order stays open unpaid. 0 from other servers. */
  daysToPay: int,
  /** `id` is the shop coupon that was applied. */
  breakdown: object({ ...breakdownFields, id: int }),
  tax: taxLine,
});
export type SettlementShop = z.output<typeof settlementShop>;

export const settlement = object({
  receive: address,
  /** The platform coupons that fit these goods. None applies beside a shop coupon whose `ifAdd` is 0. */
  coupons: list(usableCoupon),
  /** Lines that cannot be bought, each with its `problem`. They count in no total. */
  invalidShops: list(object({ shopId: int, shopName: text, skus: list(line) })),
  shops: list(settlementShop),
  /** The market's time to pay for an order with no seckill or group price. 0 from other servers. */
  daysToPay: int,
  /** The end of the group that is being joined, if that comes before the days to pay are up. Otherwise empty. */
  payDeadline: date,
  ...currencyFields,
  /**
   * With `Feature.checkoutBreakdown`. `couponId` is the platform coupon that was applied; submit sends
   * `payable` as its `price` and `discount` (both coupons) as its `discountPrice`.
   */
  breakdown: object({ ...breakdownFields, discount: price, couponId: int }),
  tax: taxLine,
});
export type Settlement = z.output<typeof settlement>;

/**
 * A coupon to settle with: a platform `couponId`, or the `id` of the buyer's shop coupon. Left out, the
 * server picks the best; 0 is none. One that does not fit is not applied, as the breakdown shows.
 */
const couponChoice = param.optionalId;

const wantedLine = z.object({
  skuId: param.id,
  number: quantity,
  ifListPrice,
  allocations: z.optional(sentAllocations),
});

export const getSettlement = endpoint(
  'POST',
  '/order/getSettlement',
  'signedIn',
  {
    type: param.integer(1, 2),
    /** Left out: the default address. */
    receiveId: param.optionalId,
    ifWork: param.optional(param.flag),
    couponId: couponChoice,
    shops: someOf(
      z.object({
        shopId: param.id,
        id: couponChoice,
        skus: someOf(wantedLine),
      }),
      MAX_SHOPS,
    ),
  },
  settlement,
);

export const getGroupSettlement = endpoint(
  'POST',
  '/work/getSettlement',
  'signedIn',
  {
    type: param.integer(1, 2),
    shopGroupWorkId: param.id,
    collageId: param.optionalId,
    shopId: param.id,
    productId: param.optionalId,
    skuId: param.id,
    number: quantity,
    receiveId: param.optionalId,
    couponId: couponChoice,
    id: couponChoice,
  },
  settlement,
);

/** Other servers need the settlement's campaign ids and freight echoed; the bundled one recomputes them. */
const submittedLine = z.object({
  ...wantedLine.shape,
  /** 1 takes the line out of the cart, with the cart's allocations if it is sent with none. */
  selected: param.optional(param.flag),
  platformSeckillId: param.optionalId,
  platformDiscountId: param.optionalId,
  shopSeckillId: param.optionalId,
  shopDiscountId: param.optionalId,
  priceId: param.optionalId,
  composeId: param.optionalId,
  sceneId: param.optionalId,
  useMember: z.optional(z.unknown()),
});

export const submissionParams = {
  receiveId: param.id,
  /** Here a coupon that is left out is not used. */
  couponId: param.optionalId,
  /** The total that the buyer saw. */
  price: param.amount,
  /** The tax amount that the buyer saw. Where prices include tax, a new rate leaves the total as it was. */
  tax: param.optional(z.number()),
  discountPrice: param.optional(param.amount),
  paymentMode: param.optional(param.integer(0, 2)),
  type: param.optional(param.integer(0, 4)),
  shopGroupWorkId: param.optionalId,
  collageId: param.optionalId,
  shopSeckillId: param.optionalId,
  shopDiscountId: param.optionalId,
  /** The buyer's own reference; needs `Feature.purchaseOrderNumber`. */
  purchaseOrderNumber: param.optional(param.text(50)),
  /** Needs `Feature.payOnAccount`. 0 pays in advance. Left out, it is 1 if the buyer's company has terms. */
  onAccount: param.optional(param.flag),
  shops: someOf(
    z.object({
      shopId: param.id,
      id: param.optionalId,
      remark: param.optional(param.text(200)),
      distribution: z.optional(z.unknown()),
      skus: someOf(submittedLine),
    }),
    MAX_SHOPS,
  ),
};

/**
 * Creates one parent, whose id is the reply's `orderId`, and one order per shop. Refusals change nothing.
 * `priceChanged` carries `priceChange` as its `errorData`; `notEnoughStock`, `campaignSoldOut`,
 * `purchaseLimit` and `linesUnavailable` carry a `settlement`. A requester's order above their limit is refused
 * with `approvalNeeded`.
 */
export const submitOrder = endpoint('POST', '/order/submit', 'signedIn', submissionParams, pay);
export type Submission = ParamsOf<typeof submitOrder>;

/** A submission without its lines. */
export type CheckoutChoices = Omit<Submission, 'shops'> & {
  shops: Pick<Submission['shops'][number], 'shopId' | 'id' | 'remark'>[];
};

/** The new total, and the settlement that explains it. */
export const priceChange = object({ price, settlement });
