// These rules decide what the product page offers for a sku. The server checks them all again at checkout.
import { mostOrderable, supplyOf } from '../../../../services/contract/catalogue/availability';
import {
  leastOrderable,
  roundDownToOrderable,
  roundUpToOrderable,
} from '../../../../services/contract/catalogue/sales-unit';
import { ActivityType } from '../../../../services/contract/states';
import type { ProductSku } from '../../../../services/contract/catalogue/products';

export const isUpcoming = (sku: ProductSku): boolean => sku.ifEnable === 1;

export const isGroupBuy = (sku: ProductSku): boolean =>
  sku.activityType === ActivityType.groupBuy && !isUpcoming(sku);

/** Returns the unit price outside a group. */
export const alonePriceOf = (sku: ProductSku): number =>
  isGroupBuy(sku) ? sku.alonePrice || sku.originalPrice : sku.price;

export interface QuantityLimit {
  max: number;
  cause: 'stock' | 'quota' | 'perBuyer';
}

export const stockLimit = (sku: ProductSku): QuantityLimit => ({
  max: mostOrderable(supplyOf(sku)),
  cause: 'stock',
});

/** Returns the largest quantity available at the displayed price. A quota or limit of 0 means unlimited. */
export function limitAtOfferPrice(sku: ProductSku): QuantityLimit {
  if (isUpcoming(sku)) return stockLimit(sku);
  const campaignLimits: QuantityLimit[] = [
    { max: sku.surplusNumber, cause: 'quota' },
    { max: sku.limitNumber, cause: 'perBuyer' },
  ];
  return campaignLimits.reduce(
    (tightest, limit) => (limit.max > 0 && limit.max < tightest.max ? limit : tightest),
    stockLimit(sku),
  );
}

/** A group's limits do not apply to a buyer who buys alone. */
export const quantityLimitOf = (sku: ProductSku): QuantityLimit =>
  isGroupBuy(sku) ? stockLimit(sku) : limitAtOfferPrice(sku);

/** Whether the campaign's limits are below the stock, so that the buyer could get more at the list price. */
export const mayDeclineOffer = (sku: ProductSku): boolean =>
  sku.listPrice > 0 && quantityLimitOf(sku).cause !== 'stock';

/** Returns the quantity nearest to `wanted` that the sku is sold in, and that keeps to `max` if any does. */
export const quantityWithin = (sku: ProductSku, wanted: number, max: number): number =>
  Math.min(roundUpToOrderable(sku, wanted), roundDownToOrderable(sku, max) || leastOrderable(sku));

export type Blocker = 'delisted' | 'notInMarket' | 'soldOut';

/** Returns the reason why nobody in this market can buy the sku now, if there is one. */
export function blockerOf(product: { shelveState: number }, sku: ProductSku): Blocker | undefined {
  if (product.shelveState === 0) return 'delisted';
  if (sku.ifUnavailable) return 'notInMarket';
  return stockLimit(sku).max >= leastOrderable(sku) ? undefined : 'soldOut';
}

/** Other servers send a sku's campaign without its name or `ifAdd`, so there only checkout can refuse a coupon. */
export const excludesCoupons = (sku: ProductSku): boolean =>
  sku.activityType === ActivityType.contractPrice ||
  (sku.activityName !== '' && !isUpcoming(sku) && sku.ifAdd === 0);
