import { endpoint } from '../endpoint';
import * as param from '../params';
import { MAX_LOOKUP_LENGTH } from './search-limits';
import { product } from '../shapes';
import { int, list, object, page, text } from '../wire';

export const keyword = param.optional(param.text(MAX_LOOKUP_LENGTH));

/** Like the sort by price, ignored for a viewer who sees no prices. */
export const priceRange = { minMoney: param.optional(param.amount), maxMoney: param.optional(param.amount) };

/**
 * Unless it is sorted, the best match comes first. A match on a part number, also a superseded one, or on an
 * option value shows that sku under every sort and filter. With `Feature.spareParts`, `pumpId` keeps only the parts that fit that pump.
 */
export const searchProducts = endpoint(
  'GET',
  '/app/getSearchProducts',
  'anyone',
  {
    search: keyword,
    classifyId: param.optionalId,
    pumpId: param.optionalId,
    ...priceRange,
    ...param.sorted,
    ...param.paged,
  },
  page(product),
);

/**
 * For a text that finds nothing in the viewer's market, `correction` is that text with its typos corrected, if that
 * finds products. No list corrects a keyword by itself, since its caller might not say so. Call this once for a
 * search, because it also counts the searches that failed. Needs `Feature.searchCorrections`.
 */
export const checkSearch = endpoint(
  'GET',
  '/app/checkSearch',
  'anyone',
  { search: keyword },
  object({ correction: text }),
);

export const getHotSearches = endpoint('GET', '/app/selectHotSearch', 'anyone', {}, list(text));

const suggestions = object({
  products: list(
    object({ shopId: int, productId: int, skuId: int, productName: text, SKU: text, image: text }),
  ),
  categories: list(object({ classifyId: int, classifyName: text })),
  shops: list(object({ shopId: int, shopName: text, shopLogo: text })),
});

/** A few matches of each kind, to show while the buyer types. Needs `Feature.searchSuggestions`. */
export const getSuggestions = endpoint(
  'GET',
  '/app/getSuggestions',
  'anyone',
  { search: keyword },
  suggestions,
);
