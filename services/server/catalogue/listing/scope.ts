// The variants that a list is about before any filter: those of a category, a shop or a keyword.
import { and, eq, sql } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { cacheUntilChanged } from '../../platform/queries/snapshot';
import { fitments, supersededNumbers } from '../../schema/catalogue/parts';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import { searchEntries } from '../../schema/catalogue/search';
import { subtreeIds } from '../categories/category-tree';
import { fitmentsWhere } from '../parts/fitting-parts';
import { findPartsByNumber } from '../parts/supersession';
import { keywordConditions, requestedSkus, type ProductFilter } from '../products/product-filter';
import { priceSql } from '../unit-prices/price-sql';
import type { IndexedProduct, IndexedVariant, VariantIndex } from './variant-index';

const KEYWORDS_KEPT = 50;

export interface Scope {
  /** Those of one product are together, in their order. */
  variants: IndexedVariant[];
  productCount: number;
  pumpCount: number;
  /** By sku id, for a keyword. The best matches have rank 1. */
  ranks: ReadonlyMap<number, number> | undefined;
}

interface Matches {
  productIds: number[];
  ranks: Map<number, number>;
}

/** Sales are no part of a rank, so a keyword's matches outlast payments, and every click on a filter. */
const keptMatches = cacheUntilChanged<Matches>([searchEntries, skus, skuPrices, supersededNumbers], KEYWORDS_KEPT);

const matchesOf = (keyword: string, viewer: Viewer) =>
  keptMatches(JSON.stringify([keyword, viewer.market.id, viewer.language]), async () => {
    const conditions = await keywordConditions(keyword, viewer);
    const order = sql.join([...conditions.relevance, sql`true`], sql`, `);
    const rows = await db()
      .select({ productId: products.id, skuId: skus.id, rank: sql<number>`(rank() over (order by ${order}))::int` })
      .from(products)
      .innerJoin(searchEntries, eq(searchEntries.productId, products.id))
      .innerJoin(skus, eq(skus.productId, products.id))
      .where(and(conditions.product, requestedSkus(conditions)));
    return {
      productIds: [...new Set(rows.map(({ productId }) => productId))],
      ranks: new Map(rows.map(({ skuId, rank }) => [skuId, rank])),
    };
  });

const keptInheritance = cacheUntilChanged<Map<number, number[]>>([fitments, supersededNumbers, skus], 1);

/** By sku id, the pumps that a part fits because it supersedes one of their parts. */
const inheritedPumps = () =>
  keptInheritance('', async () => {
    const superseded = await db().select({ key: supersededNumbers.key }).from(supersededNumbers);
    const oldParts = await findPartsByNumber(superseded.map(({ key }) => key));
    const oldSkuIds = oldParts.map(({ skuId }) => skuId);
    const fitted = oldSkuIds.length > 0 ? await fitmentsWhere(inIds(fitments.skuId, oldSkuIds)) : [];
    const pairs = fitted.flatMap(({ pumpId, successors }) => successors.map(({ skuId }) => ({ skuId, pumpId })));
    const bySku = [...groupBy(pairs, ({ skuId }) => skuId)];
    return new Map(bySku.map(([skuId, fits]) => [skuId, fits.map(({ pumpId }) => pumpId)]));
  });

export async function scopeOf(filter: ProductFilter, index: VariantIndex, viewer: Viewer): Promise<Scope> {
  const { shopId, groupId, classifyId, search } = filter;
  const categoryIds = classifyId ? new Set(await subtreeIds(classifyId)) : undefined;
  const matches = search ? await matchesOf(search, viewer) : undefined;
  const inherited = await inheritedPumps();
  const marketId = viewer.market.id;

  const isWanted = (product: IndexedProduct) =>
    (!categoryIds || categoryIds.has(product.categoryId)) &&
    (!shopId || product.shopId === shopId) &&
    (!groupId || product.groupId === groupId);

  function withInheritedPumps(variant: IndexedVariant): IndexedVariant {
    const pumps = variant.listsPumps ? undefined : inherited.get(variant.skuId)?.map(index.attributes.fitsPump);
    return pumps ? { ...variant, valueIds: [...variant.valueIds, ...pumps.map(({ id }) => id)] } : variant;
  }

  const scope: Scope = { variants: [], productCount: 0, pumpCount: 0, ranks: matches?.ranks };
  const candidates = matches?.productIds.flatMap((id) => index.products.get(id) ?? []) ?? index.products.values();
  for (const product of candidates) {
    if (!isWanted(product)) continue;
    const before = scope.variants.length;
    for (const variant of product.variants) {
      if (variant.marketIds.includes(marketId) && (!matches || matches.ranks.has(variant.skuId)))
        scope.variants.push(withInheritedPumps(variant));
    }
    if (scope.variants.length === before) continue;
    scope.productCount += 1;
    scope.pumpCount += Number(product.isPump);
  }
  return scope;
}

/** What the variants cost this viewer, by sku id. Prices depend on the account and the clock, so none is indexed. */
export async function pricesOf(variants: IndexedVariant[], viewer: Viewer): Promise<Map<number, number>> {
  const skuIds = variants.map(({ skuId }) => skuId);
  const [row] = await db()
    .select({ pairs: sql<[number, number][] | null>`json_agg(json_build_array(${skus.id}, ${await priceSql(viewer)}))` })
    .from(skus)
    .innerJoin(skuPrices, and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, viewer.market.id)))
    .innerJoin(products, eq(products.id, skus.productId))
    .where(inIds(skus.id, skuIds));
  return new Map(row?.pairs);
}
