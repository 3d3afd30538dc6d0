import { useApi, useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { request } from '../../../services/contract/endpoint';
import { getReplacement } from '../../../services/contract/catalogue/fitment';
import { checkSearch, searchProducts } from '../../../services/contract/catalogue/search';
import { MAX_KEYWORD_LENGTH, MAX_LOOKUP_LENGTH } from '../../../services/contract/catalogue/search-limits';
import { searchShops } from '../../../services/contract/catalogue/shops';
import { useKeyword } from './keyword-form';

export interface Search {
  /** The full text that the buyer entered. */
  text: string;
  /** The keyword to send. It is undefined while long text is being looked up. */
  keyword: string | undefined;
  /** The keyword is the text with its typos corrected. */
  isCorrected?: boolean;
  /** The server has yet to say whether the text has typos. */
  isChecking?: boolean;
}

const isLongText = (text: string) => Array.from(text).length > MAX_KEYWORD_LENGTH;

/**
 * Turns the text in the URL into a keyword. Text over the length limit is used whole if it matches something,
 * and truncated otherwise. That lookup ignores the list's filters, so a filter that hides the exact part does
 * not bring up similar parts instead.
 */
export function useLiteralSearch(): Search {
  const text = useKeyword();
  const isLong = isLongText(text);
  const isLookedUp = isLong && text.length <= MAX_LOOKUP_LENGTH;
  const hasReplacements = useCapability(Feature.spareParts);

  const lookup = { search: text, page: 1, pageSize: 1 };
  const products = useApi(isLookedUp ? request(searchProducts, lookup) : undefined);
  const shops = useApi(isLookedUp ? request(searchShops, lookup) : undefined);
  const replacement = useApi(
    isLookedUp && hasReplacements ? request(getReplacement, { partNumber: text }) : undefined,
  );

  const isKnown = products.data?.total || shops.data?.total || replacement.data?.skuId;
  // After a failed lookup, the list's own call shows the failure and offers the retry.
  if (!isLong || isKnown || products.error) return { text, keyword: text };
  if (products.loading || shops.loading || replacement.loading) return { text, keyword: undefined };
  return { text, keyword: Array.from(text).slice(0, MAX_KEYWORD_LENGTH).join('').trim() };
}

/**
 * The keyword for a search of the catalogue: as above, but with typos corrected if the text finds nothing. The list
 * does not wait for that check, since most texts pass it.
 */
export function useSearch(): Search {
  const literal = useLiteralSearch();
  const { text } = literal;
  const isChecked = useCapability(Feature.searchCorrections) && text && text.length <= MAX_LOOKUP_LENGTH;
  const { data, loading } = useApi(isChecked ? request(checkSearch, { search: text }) : undefined);

  if (data?.correction) return { text, keyword: data.correction, isCorrected: true };
  // A corrected text is better than a truncated one.
  const keyword = loading && literal.keyword !== text ? undefined : literal.keyword;
  return { text, keyword, isChecking: loading };
}
