import distance from 'damerau-levenshtein';
import { and, between, like, or, sql } from 'drizzle-orm';
import type { Language } from '../../../../i18n/languages';
import { db } from '../../platform/context';
import { inTexts } from '../../platform/queries/conditions';
import { searchWords } from '../../schema/catalogue/search';
import { isCyrillic } from './word-forms';

/** A word of this many letters may have two typos, and a shorter one only one. */
const LONG_WORD = 8;
const MAX_NEAR_WORDS = 6;

/** The letters that normalised words have. */
const alphabetOf = (word: string) =>
  Array.from(isCyrillic(word) ? 'абвгдежзиклмнопрстуфхцчшщъыьэюя' : 'abcdefghijklmnopqrstuvwxyz');

/** Every text that is one typo away. Trigrams miss these in a short word: "pmup" and "pump" share only one. */
const oneTypoFrom = (word: string): string[] =>
  Array.from({ length: word.length + 1 }, (_, at) => {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    return [
      before + after,
      before + after.charAt(0) + letter + after.slice(1),
      ...alphabetOf(word).flatMap((other) => [before + other + after, before + other + letter + after]),
    ];
  }).flat();

/** Two wrong letters leave a third of the word as it was. */
function mayBeTwoTyposFrom(word: string) {
  const { length } = word;
  const thirds = [0, 1, 2].map((third) => word.slice((third * length) / 3, ((third + 1) * length) / 3));
  return and(
    between(sql`length(${searchWords.word})`, length - 2, length + 2),
    or(...thirds.map((third) => like(searchWords.word, `%${third}%`))),
  );
}

export interface NearWord {
  word: string;
  spelling: string;
  /** Lower is likelier: fewer typos, and then the buyer's own language. */
  cost: number;
}

/** The catalogue's words that a normalised word may be a typo of, the likeliest first. */
export async function wordsNear(typed: string, language: Language): Promise<NearWord[]> {
  const isLong = typed.length >= LONG_WORD;
  const rows = await db()
    .select({ word: searchWords.word, spelling: searchWords.spelling, language: searchWords.language })
    .from(searchWords)
    .where(or(inTexts(searchWords.word, oneTypoFrom(typed)), isLong ? mayBeTwoTyposFrom(typed) : undefined))
    .orderBy(searchWords.word, searchWords.language);
  return rows
    .map((row) => ({ ...row, typos: distance(typed, row.word).steps }))
    .filter(({ typos }) => typos > 0 && typos <= (isLong ? 2 : 1))
    .map((row) => ({ ...row, cost: 2 * row.typos + Number(row.language !== language) }))
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ word }, index, all) => all.findIndex((other) => other.word === word) === index)
    .slice(0, MAX_NEAR_WORDS);
}
