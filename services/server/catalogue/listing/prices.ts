import { and, eq, sql } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import { priceSql } from '../unit-prices/price-sql';

/** What these skus cost this viewer, by id. Prices depend on the account and the clock, so none is indexed. */
export async function pricesOf(skuIds: number[], viewer: Viewer): Promise<Map<number, number>> {
  const [row] = await db()
    .select({
      pairs: sql<
        [number, number][] | null
      >`json_agg(json_build_array(${skus.id}, ${await priceSql(viewer)}))`,
    })
    .from(skus)
    .innerJoin(skuPrices, and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, viewer.market.id)))
    .innerJoin(products, eq(products.id, skus.productId))
    .where(inIds(skus.id, skuIds));
  return new Map(row?.pairs);
}
