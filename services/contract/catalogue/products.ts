import type * as z from 'zod/mini';
import { address } from '../people/addresses';
import { endpoint } from '../endpoint';
import { PRODUCT_PATH } from '../first-call-paths';
import * as param from '../params';
import { review } from '../content/reviews';
import { salesUnitFields } from './sales-unit';
import { keyword, priceRange } from './search';
import { bundleRule, coupon, product } from '../shapes';
import { taxLine } from '../trade/tax';
import { bool, date, decimal, dictionary, int, list, object, page, price, text } from '../wire';

/** Includes the category's descendants. */
export const getCategoryProducts = endpoint(
  'GET',
  '/classify/getClaasifyProducts',
  'anyone',
  { classifyId: param.optionalId, productName: keyword, ...priceRange, ...param.sorted, ...param.paged },
  page(product),
);

/** The same `timestamp` gives the same order, so that pages do not overlap. */
export const getRandomProducts = endpoint(
  'GET',
  '/product/getRandomSortProduct',
  'anyone',
  { timestamp: param.optional(param.integer(0, Number.MAX_SAFE_INTEGER)), ...param.paged },
  page(product),
);

/** `person` is the places left, and `time` the milliseconds. `isMember` says that the viewer is in it. */
const openGroup = object({
  collageId: int,
  name: text,
  headImage: text,
  person: int,
  time: int,
  isMember: bool,
});
export type OpenGroup = z.output<typeof openGroup>;

/** The promotion on a sku. The product repeats that of the sku that was asked for. */
const activityFields = {
  activityType: int,
  activityName: text,
  shopGroupWorkId: int,
  shopSeckillId: int,
  shopDiscountId: int,
  platformSeckillId: int,
  platformDiscountId: int,
  priceId: int,
  startTime: date,
  endTime: date,
  /** 1 for a campaign that has not started: `price` is still the usual one. */
  ifEnable: int,
  /** Milliseconds to the end, or with `ifEnable` to the start. */
  time: int,
  /** 1 when coupons may be used. */
  ifAdd: int,
  /** The quota and what is left of it; both 0 when there is none. */
  total: int,
  surplusNumber: int,
  /** Units that one buyer may have; 0 means no limit. */
  limitNumber: int,
  /** The size of a group. */
  person: int,
  collageOrders: list(openGroup),
  /** A bundle's tiers. */
  rules: list(bundleRule),
};

const productSku = object({
  skuId: int,
  SKU: text,
  valueCodes: text,
  image: text,
  /** In a group buy, the group's price. */
  price,
  originalPrice: price,
  /** What it costs outside a group. 0 from other servers: use `originalPrice`. */
  alonePrice: price,
  /** What it costs a buyer who declines its campaign. 0 from other servers. */
  listPrice: price,
  /** What it will cost once the campaign of `ifEnable` starts. */
  upcomingPrice: price,
  /** The unit price from each quantity up, where the company's contract lowers it. Empty without such a step. */
  breaks: list(object({ number: int, price })),
  stockNumber: int,
  /** Above 0, a line that the stock cannot cover is made to order in this many days. */
  leadTimeDays: int,
  ...salesUnitFields,
  /** Kilograms. */
  weight: decimal,
  /** 1 when it has no price in the viewer's market, and cannot be bought there. */
  ifUnavailable: int,
  /** With `Feature.favouriteVariants`, 1 when this variant is a favourite. */
  ifCollect: int,
  ...activityFields,
});
export type ProductSku = z.output<typeof productSku>;

/** The key in `map` of the only sku of a product without options. */
export const SINGLE_SKU_KEY = '单款项';

const productDetail = object({
  shopId: int,
  shopName: text,
  shopLogo: text,
  classifyId: int,
  /** How many categories the shop sells in. */
  classifyNumber: int,
  productId: int,
  /** The sku that was asked for. 0 from other servers. */
  skuId: int,
  productName: text,
  productBrief: text,
  /** HTML. */
  text,
  technicalData: list(object({ name: text, value: text })),
  image: text,
  images: list(text),
  price,
  originalPrice: price,
  /** How its prices are taxed for this viewer. It has no `amount`. */
  tax: taxLine,
  /** Units sold, and buyers. */
  number: int,
  users: int,
  /** 1 on sale, 0 delisted. */
  shelveState: int,
  /** 1 when any of its variants is a favourite. Other servers keep a `collectId` after that has ended. */
  ifCollect: int,
  collectId: int,
  receive: address,
  logisticsPrice: price,
  /** No freight rate covers `receive`, so a `logisticsPrice` of 0 does not mean free delivery. */
  exWorks: bool,
  names: list(
    object({ nameCode: text, skuName: text, values: list(object({ valueCode: text, skuValue: text })) }),
  ),
  /** Keyed by comma-joined value codes, in any order. */
  map: dictionary(productSku),
  ...activityFields,
  /** The platform's coupons and the shop's, at most 50 of each. `coupon/getProductCoupons` has them all. */
  markTools: list(coupon),
  shopMarkTools: list(coupon),
  /** How many there are of both. Other servers send every coupon, and no count. */
  couponCount: int,
  comments: list(review),
  words: list(object({ keyWord: text, count: int })),
  similarProducts: list(product),
});
export type ProductDetail = z.output<typeof productDetail>;

/**
 * Records a footprint for a signed-in viewer. An unknown product or sku gives an empty reply, whose
 * `productId` is 0. Other servers need all three ids; here the first sku stands in for a missing `skuId`.
 */
export const getProduct = endpoint(
  'GET',
  PRODUCT_PATH,
  'anyone',
  {
    productId: param.id,
    skuId: param.optionalId,
    shopId: param.optionalId,
    terminal: param.optional(param.integer(1, 5)),
  },
  productDetail,
);
