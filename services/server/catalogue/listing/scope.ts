// The variants that a list is about before any filter: those of a category, a shop or a keyword.
import { and, eq, sql } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { db } from '../../platform/context';
import { cacheUntilChanged } from '../../platform/queries/snapshot';
import { supersededNumbers } from '../../schema/catalogue/parts';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import { searchEntries, searchWords } from '../../schema/catalogue/search';
import { subtreeIds } from '../categories/category-tree';
import { keywordConditions, requestedSkus, type ProductFilter } from '../products/product-filter';
import { marketBit, type Segment } from './segment';
import type { VariantIndex } from './variant-index';

const CACHED_KEYWORDS = 50;

export interface Scope {
  parts: { segment: Segment; rows: number[] }[];
  productCount: number;
  pumpCount: number;
  /** By sku id, for a keyword. The best matches have rank 1. */
  ranks: ReadonlyMap<number, number> | undefined;
}

/** Sales are no part of a rank, so a keyword's matches outlast payments, and every click on a filter. */
const cachedRanks = cacheUntilChanged<Map<number, number>>(
  [searchEntries, searchWords, skus, skuPrices, supersededNumbers],
  CACHED_KEYWORDS,
);

const ranksOfMatches = (keyword: string, viewer: Viewer) =>
  cachedRanks(JSON.stringify([keyword, viewer.market.id, viewer.language]), async () => {
    const conditions = await keywordConditions(keyword, viewer);
    const order = sql.join([...conditions.relevance, sql`true`], sql`, `);
    const rows = await db()
      .select({ skuId: skus.id, rank: sql<number>`(rank() over (order by ${order}))::int` })
      .from(products)
      .innerJoin(searchEntries, eq(searchEntries.productId, products.id))
      .innerJoin(skus, eq(skus.productId, products.id))
      .where(and(conditions.product, requestedSkus(conditions)));
    return new Map(rows.map(({ skuId, rank }) => [skuId, rank]));
  });

export async function scopeOf(filter: ProductFilter, index: VariantIndex, viewer: Viewer): Promise<Scope> {
  const { shopId, groupId, classifyId, search } = filter;
  const categories = classifyId ? new Set(await subtreeIds(classifyId)) : undefined;
  const ranks = search ? await ranksOfMatches(search, viewer) : undefined;
  const market = marketBit(viewer.market.id);

  const isInScope = (segment: Segment, row: number) =>
    (!categories || categories.has(segment.categoryIds[row] ?? 0)) &&
    (!shopId || segment.shopIds[row] === shopId) &&
    (!groupId || segment.groupIds[row] === groupId) &&
    (!ranks || ranks.has(segment.skuIds[row] ?? 0)) &&
    ((segment.marketBits[row] ?? 0) & market) !== 0;

  const scope: Scope = { parts: [], productCount: 0, pumpCount: 0, ranks };
  for (const segment of index.segments.values()) {
    const { productIds, pumpFlags } = segment;
    const rows: number[] = [];
    let lastProductId: number | undefined;
    for (let row = 0; row < productIds.length; row++) {
      if (!isInScope(segment, row)) continue;
      rows.push(row);
      if (productIds[row] === lastProductId) continue;
      lastProductId = productIds[row];
      scope.productCount += 1;
      scope.pumpCount += pumpFlags[row] ?? 0;
    }
    if (rows.length > 0) scope.parts.push({ segment, rows });
  }
  return scope;
}

export const skuIdsIn = ({ parts }: Scope): number[] =>
  parts.flatMap(({ segment, rows }) => rows.map((row) => segment.skuIds[row] ?? 0));
