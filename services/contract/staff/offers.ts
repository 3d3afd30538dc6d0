// The staff desk's calls about whatever lowers a price. They need `Feature.staffDesk`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { MAX_QUANTITY } from '../trade/lines';
import * as param from '../params';
import {
  distinct,
  listEndpoint,
  MAX_COUNT,
  prices,
  record,
  deleteEndpoint,
  saveEndpoint,
  recordParam,
  texts,
} from './editable';
import { bool, date, decimal, dictionary, int, list, object, text } from '../wire';

/** Each is also a key of `ActivityType`. */
export const CAMPAIGN_KINDS = [
  'platformSeckill',
  'platformDiscount',
  'shopSeckill',
  'shopDiscount',
  'groupBuy',
  'bundle',
] as const;
export type CampaignKind = (typeof CAMPAIGN_KINDS)[number];

/** Whether a kind belongs to a shop, and the field that holds its offer. */
export const CAMPAIGN_TERMS = {
  platformSeckill: { ofShop: false, offer: 'amountsOff' },
  platformDiscount: { ofShop: false, offer: 'percentOff' },
  shopSeckill: { ofShop: true, offer: 'prices' },
  shopDiscount: { ofShop: true, offer: 'percentOff' },
  groupBuy: { ofShop: true, offer: 'prices' },
  bundle: { ofShop: true, offer: 'tiers' },
} as const satisfies Record<CampaignKind, object>;

/** `id` is the sku's. */
const variantFields = { id: int, name: texts, partNumber: text };

export const getPriceGroupRecords = listEndpoint(
  'priceGroup',
  'prices:write',
  record({ name: texts, percentOff: decimal }),
);
export const savePriceGroup = saveEndpoint('priceGroup', 'prices:write', {
  name: recordParam.name,
  percentOff: recordParam.percentOff,
});
export const deletePriceGroup = deleteEndpoint('priceGroup', 'prices:write');

export const getMemberLevelRecords = listEndpoint(
  'memberLevel',
  'prices:write',
  record({
    name: texts,
    minGrowth: int,
    items: list(object({ ...variantFields, percentOff: decimal, prices })),
  }),
);

/** An item has either `percentOff` or `prices`. */
export const saveMemberLevel = saveEndpoint('memberLevel', 'prices:write', {
  name: recordParam.name,
  minGrowth: recordParam.count,
  items: distinct(
    z.object({ id: param.id, percentOff: recordParam.percentOff, prices: recordParam.amounts }),
  ),
});

export const deleteMemberLevel = deleteEndpoint('memberLevel', 'prices:write');

const COUPON_KINDS = ['amountsOff', 'percentOff'] as const;

/** A `shopId` of 0 is the platform's. `kind` names the field that holds the offer. */
const couponRecord = record({
  shopId: int,
  name: texts,
  kind: z.literal(COUPON_KINDS),
  percentOff: decimal,
  amountsOff: dictionary(decimal),
  thresholds: dictionary(decimal),
  products: list(object({ id: int, name: texts })),
  stacks: bool,
  startsAt: date,
  endsAt: date,
  supply: int,
  claimed: int,
  limitPerBuyer: int,
});
export type CouponRecord = z.output<typeof couponRecord>;

export const getCouponRecords = listEndpoint('coupon', 'prices:write', couponRecord);

export const saveCoupon = saveEndpoint('coupon', 'prices:write', {
  shopId: param.optionalId,
  name: recordParam.name,
  kind: z.literal(COUPON_KINDS),
  percentOff: recordParam.percentOff,
  amountsOff: recordParam.amounts,
  thresholds: recordParam.amounts,
  products: distinct(z.object({ id: param.id })),
  stacks: z.boolean(),
  startsAt: recordParam.date,
  endsAt: recordParam.date,
  supply: recordParam.count,
  limitPerBuyer: param.integer(1, MAX_COUNT),
});

export const deleteCoupon = deleteEndpoint('coupon', 'prices:write');

const campaignRecord = record({
  kind: z.literal(CAMPAIGN_KINDS),
  shopId: int,
  name: texts,
  startsAt: date,
  endsAt: date,
  limitPerBuyer: int,
  allowsCoupons: bool,
  amountsOff: prices,
  percentOff: decimal,
  groupSize: int,
  groupHours: int,
  tiers: list(object({ quantity: int, prices })),
  items: list(object({ ...variantFields, prices, quota: int, sold: int })),
});
export type CampaignRecord = z.output<typeof campaignRecord>;

export const getCampaignRecords = listEndpoint('campaign', 'prices:write', campaignRecord);

/** The fields that its kind has no use for are ignored. The kind cannot be changed. Terms that lower no price are refused. */
export const saveCampaign = saveEndpoint('campaign', 'prices:write', {
  kind: z.literal(CAMPAIGN_KINDS),
  shopId: param.optionalId,
  name: recordParam.name,
  startsAt: recordParam.date,
  endsAt: recordParam.date,
  limitPerBuyer: recordParam.count,
  allowsCoupons: z.boolean(),
  amountsOff: recordParam.amounts,
  percentOff: recordParam.percentOff,
  groupSize: param.integer(0, 1000),
  groupHours: param.integer(0, 8760),
  tiers: z
    .array(z.object({ quantity: param.integer(2, MAX_QUANTITY), prices: recordParam.amounts }))
    .check(z.maxLength(20)),
  items: distinct(z.object({ id: param.id, prices: recordParam.amounts, quota: recordParam.count })).check(
    z.minLength(1),
  ),
});

/** The other campaigns that compete with one of this kind and period. `wins` when theirs is the price charged. */
export const getCampaignOverlaps = staffEndpoint(
  'GET',
  '/staff/campaign/getOverlaps',
  'prices:write',
  {
    id: param.optionalId,
    kind: z.literal(CAMPAIGN_KINDS),
    startsAt: recordParam.date,
    endsAt: recordParam.date,
  },
  list(object({ id: int, name: texts, wins: bool, skuIds: list(int) })),
);

export const deleteCampaign = deleteEndpoint('campaign', 'prices:write');
