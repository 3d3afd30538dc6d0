// A keyword as SQL over `searchEntries`. Normalised words hold no LIKE wildcard.
import { and, arrayContains, desc, like, or, sql, type SQL } from 'drizzle-orm';
import { compact, isHan, pairsOf, wordsOf } from './normalise';
import { searchEntries } from './tables';

/** Drops the commonest endings, so that "impellers" and "насосы" find the singular too. */
const stem = (word: string) => word.replace(/(?<=^\p{L}{4,})(?:s|[аеиоуыэюя]{1,2})$/u, '');

const hasWord = (word: string): SQL =>
  isHan(word)
    ? arrayContains(searchEntries.hanGrams, pairsOf(word))
    : like(searchEntries.words, `%${stem(word)}%`);

/** "High-chrome" may be written as one word or as two. A part number is only ever one. */
function hasTerm(term: string): SQL | undefined {
  const whole = and(...wordsOf(term).map(hasWord));
  const isCompound = /^\p{L}{2,}(?:[-/,]\p{L}{2,})+$/u.test(term);
  return isCompound ? or(whole, and(...term.split(/[-/,]/).flatMap(wordsOf).map(hasWord))) : whole;
}

/** Every word must be there. Punctuation alone matches nothing. */
export const matchesKeyword = (keyword: string): SQL =>
  and(...keyword.split(/\s+/).map(hasTerm)) ?? sql`false`;

/** An exact part number first, then the words in the product's own name. */
export function byRelevance(keyword: string): SQL[] {
  const inName = and(...wordsOf(keyword).map((word) => like(searchEntries.names, `%${stem(word)}%`)));
  return inName ? [desc(arrayContains(searchEntries.partKeys, [compact(keyword)])), desc(inName)] : [];
}

/** The sku that a keyword names: by its whole part number, or else by a part of it. */
export function skuNamedBy<Sku extends { partNumber: string }>(
  keyword: string,
  skus: Sku[],
): Sku | undefined {
  const key = compact(keyword);
  return (
    skus.find(({ partNumber }) => compact(partNumber) === key) ??
    skus.find(({ partNumber }) => compact(partNumber).includes(key))
  );
}
