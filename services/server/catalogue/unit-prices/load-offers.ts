// Prices, campaigns and quotas are always read live, in the same statement as the skus that they belong to.
import { and, desc, eq, gt, lte, sql } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { daysAt } from '../../platform/calendar';
import { now } from '../../platform/context';
import { FULL_RATE } from '../../platform/money';
import { opaque } from '../../platform/queries/conditions';
import { nested, subquery } from '../../platform/queries/nested';
import { campaignItems, campaigns } from '../../schema/catalogue/campaigns';
import { contractPrices } from '../../schema/catalogue/contract-prices';
import { memberLevels, memberPrices } from '../../schema/catalogue/member-levels';
import { skuPrices, skus } from '../../schema/catalogue/products';
import { priceGroups } from '../../schema/people/price-groups';
import { isInForce } from './contract-days';
import { priceOffer, type Offer } from './price-rules';

/** The level that `membershipOf` gives. */
export const viewersLevelId = subquery
  .select({ id: memberLevels.id })
  .from(memberLevels)
  .where(lte(memberLevels.minGrowth, sql.placeholder('growth')))
  .orderBy(desc(memberLevels.minGrowth), desc(memberLevels.id))
  .limit(1);

const viewersRate = subquery
  .select({ rate: priceGroups.rate })
  .from(priceGroups)
  .where(eq(priceGroups.id, sql.placeholder('priceGroupId')));

const viewersContract = subquery
  .select({ minQuantity: contractPrices.minQuantity, price: contractPrices.price })
  .from(contractPrices)
  .where(
    and(
      eq(contractPrices.skuId, skuPrices.skuId),
      eq(contractPrices.companyId, opaque('companyId', 'int')),
      eq(contractPrices.marketId, skuPrices.marketId),
      isInForce({ earliestDay: sql.placeholder('earliestDay'), latestDay: sql.placeholder('latestDay') }),
    ),
  );

/** `leastOrderable` of a row of `skus`. */
export const leastQuantity = sql<number>`((${skus.minQuantity} + ${skus.packSize} - 1) / ${skus.packSize} * ${skus.packSize})`;

const selectPriceFacts = subquery
  .select({
    marketPrice: skuPrices.price,
    formerPrice: skuPrices.originalPrice,
    priceGroupRate: sql<number | null>`${viewersRate}`,
    memberPrice: { prices: memberPrices.prices, rate: memberPrices.rate },
    contract: nested(viewersContract),
    leastQuantity,
    entries: nested(
      subquery
        .select({ campaign: campaigns, item: campaignItems })
        .from(campaignItems)
        .innerJoin(campaigns, eq(campaigns.id, campaignItems.campaignId))
        .where(and(eq(campaignItems.skuId, skuPrices.skuId), gt(campaigns.endsAt, sql.placeholder('now'))))
        .orderBy(campaigns.startsAt, campaigns.id),
    ),
  })
  .from(skuPrices)
  .leftJoin(
    memberPrices,
    and(eq(memberPrices.skuId, skuPrices.skuId), eq(memberPrices.levelId, viewersLevelId)),
  )
  .where(and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, sql.placeholder('marketId'))));

/**
 * A field for any select that joins `skus`: all that decides the sku's price. Run the select with the `params`
 * of `pricingFor`, and give the field to its `offerOf`.
 */
export const priceFacts = nested(selectPriceFacts);

/** Prices skus for one viewer at one instant. */
export function pricingFor({ account, market }: Pick<Viewer, 'account' | 'market'>) {
  const params = {
    now: now(),
    marketId: market.id,
    growth: account?.growth ?? 0,
    priceGroupId: account?.priceGroupId ?? 0,
    companyId: account?.companyId ?? null,
    ...daysAt(now()),
  };
  /** A sku with no price in the viewer's market has no offer. */
  const offerOf = ([facts]: typeof priceFacts._.type): Offer | undefined =>
    facts &&
    priceOffer({
      market: market.code,
      now: params.now,
      marketPrice: facts.marketPrice,
      formerPrice: facts.formerPrice,
      priceGroupRate: facts.priceGroupRate ?? FULL_RATE,
      entries: facts.entries,
      memberPrice: facts.memberPrice ?? undefined,
      contract: facts.contract,
      leastQuantity: facts.leastQuantity,
    });
  return { params, offerOf };
}
