// A keyword as SQL over `searchEntries`. Normalised words hold no LIKE wildcard.
import { and, arrayContains, desc, like, or, sql, type Column, type SQL } from 'drizzle-orm';
import { skus } from '../../schema/catalogue/products';
import { normaliseText } from '../../platform/normalise-text';
import { searchEntries } from '../../schema/catalogue/search';
import { patternsOf } from './word-forms';
import { isHan, bigramsOf, wordsOf } from './words';

export interface Keyword {
  text: string;
  /** By normalised word, the forms of it that the catalogue uses. `withWordForms` looks them up. */
  forms?: ReadonlyMap<string, readonly string[]>;
}

/** A longer run of Chinese is a whole name, and is not tried in two parts. */
const MAX_HAN_COMPOUND = 10;

type WordTest = (word: string) => SQL | undefined;

/** Whether a text of normalised words holds the word in any of its forms. */
function holds(words: Column | SQL, word: string, { forms }: Keyword): SQL | undefined {
  const { fragment, wholeWords } = patternsOf(word, forms?.get(word) ?? []);
  // Only the first of the two tests can be answered from a trigram index.
  const holdsWhole = (form: string) =>
    and(like(words, `%${form}%`), like(sql`(' ' || ${words} || ' ')`, `% ${form} %`));
  return or(like(words, `%${fragment}%`), ...wholeWords.map(holdsWhole));
}

/** Chinese has no spaces, so 橡胶叶轮 is also 橡胶 and 叶轮. The catalogue decides where it divides. */
function readingsOf(word: string): string[][] {
  const characters = Array.from(word);
  if (!isHan(word) || characters.length < 4 || characters.length > MAX_HAN_COMPOUND) return [[word]];
  return characters
    .slice(2, -1)
    .map((_, index) => [characters.slice(0, index + 2).join(''), characters.slice(index + 2).join('')]);
}

/** "High-chrome" may be written as one word or as two. A part number is only ever one. */
const partsOfCompound = (term: string): string[] =>
  /^\p{L}{2,}(?:[-/,]\p{L}{2,})+$/u.test(term) ? term.split(/[-/,]/).flatMap(wordsOf) : [];

const termsOf = ({ text }: Keyword) => text.split(/\s+/);

/** Undefined for a keyword without words. */
function everyWord(keyword: Keyword, test: WordTest): SQL | undefined {
  const inAnyReading = (word: string) => or(...readingsOf(word).map((parts) => and(...parts.map(test))));
  const all = (words: string[]) => and(...words.map(inAnyReading));
  return and(...termsOf(keyword).map((term) => or(all(wordsOf(term)), all(partsOfCompound(term)))));
}

const wordsAndParts = (keyword: Keyword): string[] => [
  ...wordsOf(keyword.text),
  ...termsOf(keyword).flatMap(partsOfCompound),
];

/** Every word must be there. Punctuation alone matches nothing. */
export const matchesKeyword = (keyword: Keyword): SQL =>
  everyWord(keyword, (word) =>
    isHan(word)
      ? arrayContains(searchEntries.hanGrams, bigramsOf(word))
      : holds(searchEntries.words, word, keyword),
  ) ?? sql`false`;

/** The name has the words, or it has some and the options have the rest, as "rubber" of "rubber impeller". */
function isNamedBy(keyword: Keyword): SQL | undefined {
  const inName: WordTest = (word) => holds(searchEntries.names, word, keyword);
  const inOptions: WordTest = (word) => holds(sql`coalesce(${searchEntries.optionWords}, '')`, word, keyword);
  const parts = [...new Set(wordsAndParts(keyword).flatMap(readingsOf).flat())];
  return and(
    or(...parts.map(inName)),
    parts.length > 1 ? everyWord(keyword, (word) => or(inName(word), inOptions(word))) : undefined,
  );
}

/** The conditions that lift a match above the others. Undefined for a keyword without words. */
export function ranksOf(keyword: Keyword) {
  const key = [normaliseText(keyword.text)];
  const inName = isNamedBy(keyword);
  return (
    inName && {
      exactNumber: arrayContains(searchEntries.partKeys, key),
      exactName: arrayContains(searchEntries.nameKeys, key),
      inName,
    }
  );
}

/** An exact part number first, then an exact name, then the words in the product's own name. */
export function byRelevance(keyword: Keyword): SQL[] {
  const ranks = ranksOf(keyword);
  return ranks ? [ranks.exactNumber, ranks.exactName, ranks.inName].map(desc) : [];
}

/** How well one value of `variantWords` matches. A word of the product's name tells no variant from another. */
function variantRank(words: SQL, keyword: Keyword): SQL {
  const key = normaliseText(keyword.text);
  const onlyInVariant = (test: (text: Column | SQL) => SQL | undefined) =>
    sql`(${test(words)} and not ${test(searchEntries.names)})::int`;
  const terms = wordsAndParts(keyword).flatMap((word) => (isHan(word) ? bigramsOf(word) : word));
  const found = terms.map((term) => onlyInVariant((text) => holds(text, term, keyword)));
  const hasKey = onlyInVariant((text) => like(text, `%${key}%`));
  // Arrays compare element by element: its own whole number, a part of a number, then single words.
  return sql`array[(${like(words, `${key} %`)})::int, ${hasKey}, ${sql.join([sql`0`, ...found], sql` + `)}]`;
}

/** A condition on `skus`: no other variant of the product matches the keyword better. */
export function isBestVariant(keyword: Keyword): SQL {
  const { variantWords } = searchEntries;
  const ownRank = variantRank(sql`(${variantWords} ->> ${skus.id}::text)`, keyword);
  const otherRank = variantRank(sql`variant.value`, keyword);
  return sql`not exists (select from jsonb_each_text(${variantWords}) as variant where ${otherRank} > ${ownRank})`;
}
