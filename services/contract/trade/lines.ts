// One sku and its quantity, as the cart, a settlement, an order and an after-sale show it.
import * as z from 'zod/mini';
import { salesUnitFields } from '../catalogue/sales-unit';
import * as param from '../params';
import { ActivityType } from '../states';
import { bool, decimal, int, list, object, price, text } from '../wire';
import { allocations } from './allocations';

export const MAX_QUANTITY = 99_999;
/** The most lines that a cart or a checkout holds. */
export const MAX_LINES = 5000;

/** Why a line cannot be bought as it stands. */
export const LineProblem = {
  none: 0,
  delisted: 1,
  notEnoughStock: 2,
  campaignSoldOut: 3,
  purchaseLimit: 4,
  notSoldInMarket: 5,
  belowMinimum: 6,
  notWholePacks: 7,
} as const;
export type LineProblem = (typeof LineProblem)[keyof typeof LineProblem];

export const quantity = param.integer(1, MAX_QUANTITY);

/**
 * The `skuId` of a line of an order. It is negative for a custom line, which was quoted but is not in the
 * catalogue, and whose `productId` is 0.
 */
export const lineKey = param.integer(-(2 ** 31), 2 ** 31 - 1);

export const isCustomLine = ({ skuId }: { skuId: number }): boolean => skuId < 0;

/** 1 declines the sku's campaign, with its limit, quota and short deadline. Needs `Feature.listPrice`. */
export const ifListPrice = param.optional(param.flag);

/* @__NO_SIDE_EFFECTS__ */
export const someOf = <Item extends z.ZodMiniType>(item: Item, max = MAX_LINES) =>
  z.array(item).check(z.minLength(1), z.maxLength(max));

export const lineFields = {
  shopId: int,
  productId: int,
  skuId: int,
  productName: text,
  image: text,
  /** The part number. Some servers spell it `sku`: read it with `partNumberOf`. */
  SKU: text,
  sku: text,
  /** The chosen specification, comma-joined and as a list. */
  value: text,
  values: list(text),
  price,
  originalPrice: price,
  number: int,
  /** What `number` counts, in the viewer's language. It is empty for pieces. */
  unit: text,
  allocations,
  /** `price` × `number`. */
  total: price,
  /** Of one unit, in kilograms. */
  weight: decimal,
  stockNumber: int,
  /** The sku's lead time, which applies when `number` is above `stockNumber`. On an order, the one that applied. */
  leadTimeDays: int,
  selected: int,
  /** 1 on sale, 0 delisted. */
  shelveState: int,
  ifLogistics: int,
  activityType: int,
  shopGroupWorkId: int,
  platformSeckillId: int,
  platformDiscountId: int,
  shopSeckillId: int,
  shopDiscountId: int,
  priceId: int,
  composeId: int,
  sceneId: int,
  useMember: bool,
};

/** A line that is not ordered yet. Other servers leave the added fields at 0. */
export const line = object({
  ...lineFields,
  ...salesUnitFields,
  /** A `LineProblem`. */
  problem: int,
  /** The most that this buyer may order now, given stock, campaign quota and purchase limit. */
  maxNumber: int,
  /** What a unit costs without the sku's campaign, or 0 when it has none. `ifListPrice` is 1 when that is chosen. */
  listPrice: price,
  ifListPrice: int,
  /** The next quantity at which the company's contract lowers the unit price. `number` is 0 without one. */
  nextBreak: object({ number: int, price }),
});
export type Line = z.output<typeof line>;

export const orderLine = object({
  ...lineFields,
  /** 0 until it is reviewed. */
  commentId: int,
  /** 1 when its review has an additional review. */
  ifAdd: int,
  /** 1 when the buyer may apply for after-sale. */
  ifAfter: int,
  /** The line's latest after-sale. Other servers tell only its state. */
  afterId: int,
  afterState: int,
  /** What the buyer paid for these `number` units, after bundles and coupons. */
  actualPrice: price,
  /** Units that an approved after-sale refunds. */
  refundedNumber: int,
  /** The units that a new after-sale may ask for. */
  claimableNumber: int,
  /** Every after-sale on the line, oldest first, and how many units it is for. */
  claims: list(object({ afterId: int, afterState: int, number: int })),
});
export type OrderLine = z.output<typeof orderLine>;

export const partNumberOf = (item: { SKU: string; sku: string }) => item.SKU || item.sku;

/** The currency that an order was placed in. Empty from other servers: use the market's. */
export const currencyFields = { currency: text, currencyUnit: text, currencyDecimals: int };

const SCARCE_OFFERS: number[] = [
  ActivityType.platformSeckill,
  ActivityType.shopSeckill,
  ActivityType.groupBuy,
];

/** An unpaid order keeps such a line's units from other buyers, so it has less time to be paid. */
export const shortensDeadline = ({ activityType }: { activityType: number }): boolean =>
  SCARCE_OFFERS.includes(activityType);
