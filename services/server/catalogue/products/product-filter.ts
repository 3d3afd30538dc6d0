import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { inIds } from '../../platform/queries/conditions';
import { subtreeIds } from '../categories/category-tree';
import { partsThatFit } from '../parts/fitting-parts';
import { replacementFor } from '../parts/replacement';
import { byRelevance, isBestVariant, matchesKeyword, type Keyword } from '../search/keyword';
import { withWordForms } from '../search/vocabulary';
import { searchEntries } from '../../schema/catalogue/search';
import { products, skus } from '../../schema/catalogue/products';

/** The fields have the protocol's names. An id of 0 means no filter. */
export interface ProductFilter {
  ids?: number[] | undefined;
  shopId?: number | undefined;
  groupId?: number | undefined;
  classifyId?: number | undefined;
  /** Only the parts that fit this product. */
  pumpId?: number | undefined;
  search?: string | undefined;
}

/** SQL over `products` joined with `searchEntries`. */
export interface Conditions {
  product: SQL | undefined;
  /** Which of a product's `skus` were asked for. No other may stand in for them. */
  sku: SQL | undefined;
  /** Which of those skus a list should show when there are several. */
  preferredSku: SQL | undefined;
  /** Sort expressions that put the best match first. */
  relevance: SQL[];
  /** The keyword, when `relevance` is `byRelevance` of it and nothing else. */
  rankedBy?: Keyword | undefined;
}

/** What a keyword asks for. A superseded number also asks for the part that is sold in its place. */
export async function keywordConditions(text: string, viewer: Viewer): Promise<Conditions> {
  const keyword = await withWordForms(text);
  const bestVariant = isBestVariant(keyword);
  const found = await replacementFor(text, viewer);
  const replacement = found?.onSale ? found : undefined;
  if (!replacement) {
    // Checking every variant of every match is slow for a common word, so only a number excludes the others.
    const sku = /\p{N}/u.test(text) ? bestVariant : undefined;
    return {
      product: matchesKeyword(keyword),
      sku,
      preferredSku: bestVariant,
      relevance: byRelevance(keyword),
      rankedBy: keyword,
    };
  }

  const isReplacement = eq(searchEntries.productId, replacement.productId);
  const stillSoldIds = replacement.stillSold.map(({ skuId }) => skuId);
  const stillSoldProducts = replacement.stillSold.map(({ productId }) => productId);
  const named = inIds(skus.id, [...stillSoldIds, replacement.skuId]);
  return {
    product: or(matchesKeyword(keyword), isReplacement),
    sku: sql`case when ${isReplacement} then ${named} else ${bestVariant} end`,
    preferredSku: inIds(skus.id, stillSoldIds),
    relevance: [desc(inIds(products.id, stillSoldProducts)), desc(isReplacement), ...byRelevance(keyword)],
  };
}

/** Builds the SQL conditions for a filter. Delisted products are always excluded. */
export async function conditionsOf(filter: ProductFilter, viewer: Viewer): Promise<Conditions> {
  const { ids, shopId, groupId, classifyId, pumpId, search } = filter;
  const keyword = search ? await keywordConditions(search, viewer) : undefined;
  const fitting = pumpId ? await partsThatFit(pumpId) : undefined;
  return {
    product: and(
      eq(products.onSale, true),
      ids?.length ? inIds(products.id, ids) : undefined,
      shopId ? eq(products.shopId, shopId) : undefined,
      groupId ? eq(products.shopGroupId, groupId) : undefined,
      classifyId ? inIds(products.categoryId, await subtreeIds(classifyId)) : undefined,
      fitting && inIds(products.id, fitting.productIds),
      keyword?.product,
    ),
    sku: fitting ? and(inIds(skus.id, fitting.skuIds), keyword && requestedSkus(keyword)) : keyword?.sku,
    preferredSku: keyword?.preferredSku,
    relevance: keyword?.relevance ?? [],
    rankedBy: keyword?.rankedBy,
  };
}

/**
 * Returns the sku condition for a list that holds only some variants, where showing another variant would show
 * the wrong part.
 */
export const requestedSkus = ({ sku, preferredSku }: Conditions): SQL | undefined => sku ?? preferredSku;

/** The order in which a product's variants are considered for its card. */
export const variantOrder = (preferred?: SQL) => [
  ...(preferred ? [desc(preferred)] : []),
  skus.position,
  skus.id,
];
