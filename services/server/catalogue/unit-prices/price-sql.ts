import { and, eq, gt, inArray, lte, min, sql, type SQL } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { daysAt } from '../../platform/calendar';
import { now } from '../../platform/context';
import { FULL_RATE } from '../../platform/money';
import { subquery } from '../../platform/queries/nested';
import { prepared } from '../../platform/queries/prepared';
import { campaignItems, campaigns } from '../../schema/catalogue/campaigns';
import { contractPrices } from '../../schema/catalogue/contract-prices';
import { memberPrices } from '../../schema/catalogue/member-levels';
import { skuPrices, skus } from '../../schema/catalogue/products';
import { isInForce } from './contract-days';
import { leastQuantity, priceFacts, pricingFor, viewersLevelId } from './load-offers';
import { priceGroupOf } from './membership';

const promotedSkuIds = subquery
  .select({ skuId: campaignItems.skuId })
  .from(campaignItems)
  .innerJoin(campaigns, eq(campaigns.id, campaignItems.campaignId))
  .where(and(lte(campaigns.startsAt, sql.placeholder('now')), gt(campaigns.endsAt, sql.placeholder('now'))))
  .union(
    subquery
      .select({ skuId: memberPrices.skuId })
      .from(memberPrices)
      .where(eq(memberPrices.levelId, viewersLevelId)),
  );

const selectPromotedSkus = prepared((q) =>
  q.select({ skuId: skus.id, facts: priceFacts }).from(skus).where(inArray(skus.id, promotedSkuIds)),
);

/** A contract can cover the whole catalogue, and only ever caps a price, so it is read in SQL. Null without one. */
const contractPriceSql = (companyId: number) =>
  subquery
    .select({ price: min(contractPrices.price) })
    .from(contractPrices)
    .where(
      and(
        eq(contractPrices.skuId, skuPrices.skuId),
        eq(contractPrices.companyId, companyId),
        eq(contractPrices.marketId, skuPrices.marketId),
        lte(contractPrices.minQuantity, leastQuantity),
        isInForce(daysAt(now())),
      ),
    );

/**
 * What a row of `skus` joined with `skuPrices` costs this viewer, to sort and filter by. The few promoted skus are priced
 * by `priceOffer` and passed in, so that the rules of promotions are not written a second time in SQL.
 */
export async function priceSql(viewer: Viewer): Promise<SQL> {
  const { params, offerOf } = pricingFor(viewer);
  const rows = await selectPromotedSkus(params);
  const promoted = JSON.stringify(
    Object.fromEntries(rows.map(({ skuId, facts }) => [skuId, offerOf(facts)?.price])),
  );
  const rate = (await priceGroupOf(viewer.account))?.rate ?? FULL_RATE;
  const price = sql`coalesce(
    (${promoted}::text::jsonb ->> ${skuPrices.skuId}::text)::bigint,
    (${skuPrices.price} * ${rate} + ${FULL_RATE / 2}) / ${FULL_RATE}
  )`;
  return params.companyId ? sql`least(${price}, ${contractPriceSql(params.companyId)})` : price;
}
