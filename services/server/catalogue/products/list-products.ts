import { and, asc, count, desc, eq, exists, gte, lte, sql, type SQL } from 'drizzle-orm';
import type { Product as ProductCard } from '../../../contract/shapes';
import type { Viewer } from '../../people/accounts/viewer';
import { db } from '../../platform/context';
import { recentCounts, rememberCounts } from '../../platform/queries/count-cache';
import { onlyRow } from '../../platform/queries/only-row';
import { pageWindow, totalOfRows, type Paging } from '../../platform/queries/paging';
import { cacheUntilChanged } from '../../platform/queries/snapshot';
import { toMinor } from '../../platform/money';
import { priceSql } from '../unit-prices/price-sql';
import { shortlists } from '../search/shortlist';
import { categories } from '../../schema/catalogue/categories';
import { fitments, supersededNumbers } from '../../schema/catalogue/parts';
import { searchEntries } from '../../schema/catalogue/search';
import { cardsOfSkus } from './listings';
import { conditionsOf, variantOrder, type Conditions, type ProductFilter } from './product-filter';
import { chosenSort, type Sorting } from './sorting';
import { products, skuPrices, skus } from '../../schema/catalogue/products';

const PAGES_KEPT = 500;

export interface ProductQuery extends ProductFilter, Sorting, Paging {
  minMoney?: number | undefined;
  maxMoney?: number | undefined;
  /** Shuffles the products, in the same way for the same seed. */
  seed?: number | undefined;
}

const pricedSkus = ({ market }: Viewer, value: SQL, eligible?: SQL) =>
  db()
    .select({ value })
    .from(skus)
    .innerJoin(skuPrices, and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, market.id)))
    .where(and(eq(skus.productId, products.id), eligible));

/** A condition on `products`. `eligible` narrows the `skus` that count. */
export const isOfferedTo = (viewer: Viewer, eligible?: SQL): SQL =>
  exists(pricedSkus(viewer, sql`1`, eligible));

/** A value of the variant that a product's card shows: the first of those asked for that is on offer. */
const ofShownSku = (value: SQL, { sku, preferredSku }: Conditions, viewer: Viewer): SQL<number> =>
  sql`${pricedSkus(viewer, value, sku)
    .orderBy(...variantOrder(preferredSku))
    .limit(1)}`;

/** Prices are ignored for a viewer who may not see them. */
const usesPrices = ({ type, minMoney, maxMoney }: ProductQuery, { seesPrices }: Viewer): boolean =>
  seesPrices && Boolean(type || minMoney || maxMoney);

/** Lists with the same key hold the same products. A price range depends on who is paying. */
function totalKey(query: ProductQuery, { market, account, seesPrices }: Viewer): string {
  const { page: _page, pageSize: _size, type: _type, volume: _volume, seed: _seed, ...filter } = query;
  const payer = seesPrices && (query.minMoney || query.maxMoney) ? account?.id : undefined;
  return JSON.stringify(['products', filter, market.id, payer]);
}

function ordering(query: ProductQuery, relevance: SQL[], viewer: Viewer, price: SQL | undefined): SQL[] {
  const sort = chosenSort(query, viewer);
  if (sort) return [(sort.ascending ? asc : desc)(sort.by === 'price' && price ? price : products.unitsSold)];
  if (query.ids?.length) return [sql`array_position(${sql.param(query.ids)}::int[], ${products.id})`];
  if (query.search) return [...relevance, desc(products.unitsSold)];
  if (query.seed !== undefined) return [sql`hashint4extended(${products.id}, ${query.seed})`];
  return [desc(products.updatedAt)];
}

interface PageOfSkus {
  total: number;
  /** The variant that each product's card shows. */
  skuIds: number[];
}

/** Given an `assumed` total, it counts nothing. */
async function findPage(
  query: ProductQuery,
  viewer: Viewer,
  assumed?: { total: number },
): Promise<PageOfSkus> {
  const conditions = await conditionsOf(query, viewer);
  const price = usesPrices(query, viewer)
    ? ofShownSku(await priceSql(viewer), conditions, viewer)
    : undefined;
  const where = and(
    conditions.product,
    isOfferedTo(viewer, conditions.sku),
    price && query.minMoney ? gte(price, toMinor(query.minMoney, viewer.market)) : undefined,
    price && query.maxMoney ? lte(price, toMinor(query.maxMoney, viewer.market)) : undefined,
  );
  const matching = (fields: Record<'skuId' | 'total', SQL<number>>, condition = where) =>
    db()
      .select(fields)
      .from(products)
      .leftJoin(searchEntries, eq(searchEntries.productId, products.id))
      .where(condition);
  const { limit, offset } = pageWindow(query);

  const key = totalKey(query, viewer);
  const cached = assumed ?? recentCounts(key);
  const fields = {
    skuId: ofShownSku(sql`${skus.id}`, conditions, viewer),
    total: cached ? sql<number>`0` : totalOfRows,
  };
  const order = [...ordering(query, conditions.relevance, viewer, price), desc(products.id)];

  // Only a long list has its total cached, and only with no total to count can a query leave matches unread.
  const keyword = chosenSort(query, viewer) || query.ids?.length ? undefined : conditions.rankedBy;
  const attempts =
    cached && keyword ? shortlists({ keyword, where, total: cached.total, wanted: offset + limit }) : [where];
  let rows: Record<keyof typeof fields, number>[] = [];
  for (const condition of attempts) {
    rows = await matching(fields, condition)
      .orderBy(...order)
      .limit(limit)
      .offset(offset);
    if (rows.length > 0) break;
  }

  // A page past the end has no row to carry the total.
  const counted =
    cached ??
    rows[0] ??
    (offset > 0 ? onlyRow(await matching({ skuId: sql`0`, total: count() })) : undefined);
  const total = counted?.total ?? 0;
  if (!cached) rememberCounts(key, { total });
  return { total, skuIds: rows.map(({ skuId }) => skuId) };
}

/** A filter that reads anything else, such as stock, the clock or the account, must bypass this as prices do. */
const cachedPage = cacheUntilChanged<PageOfSkus>(
  [products, skus, skuPrices, searchEntries, categories, supersededNumbers, fitments],
  PAGES_KEPT,
);

/**
 * One page of the products on sale in the viewer's market. Which products it holds is remembered until the
 * catalogue changes, unless prices decide that. Their cards, with prices and stock, are always read anew.
 */
export async function listProducts(
  query: ProductQuery,
  viewer: Viewer,
): Promise<{ total: number; list: ProductCard[] }> {
  const find = () => findPage(query, viewer);
  // A long list's total may be out of date, and a page must not be kept with it for longer than the total is.
  const key = JSON.stringify([query, viewer.market.id, recentCounts(totalKey(query, viewer))]);
  const { total, skuIds } = await (usesPrices(query, viewer) ? find() : cachedPage(key, find));
  return { total, list: await cardsOfSkus(skuIds, viewer) };
}

/**
 * The first page of a search without its total, which is most of what a common word costs. A text with a digit
 * seldom has many matches, and is quickest to rank whole.
 */
export async function bestMatches(search: string, count: number, viewer: Viewer): Promise<ProductCard[]> {
  const assumed = { total: /\p{N}/u.test(search) ? 0 : Infinity };
  const { skuIds } = await cachedPage(JSON.stringify([search, count, viewer.market.id]), () =>
    findPage({ search, pageSize: count }, viewer, assumed),
  );
  return cardsOfSkus(skuIds, viewer);
}
