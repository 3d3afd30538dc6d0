import { normaliseText } from '../../platform/normalise-text';

const HAN_RUN = /\p{Script=Han}+/gu;

/**
 * Splits a text into normalised words. Chinese is separated from adjacent text, since it is written without
 * spaces.
 */
export const wordsOf = (text: string): string[] =>
  text.replaceAll(HAN_RUN, ' $& ').split(/\s+/).map(normaliseText).filter(Boolean);

const hasLowerCase = (text: string) => /\p{Ll}/u.test(text);

/** An abbreviation is seldom longer than this. */
const MAX_CODE_LENGTH = 4;

export const LETTER_RUN = /[\p{Script=Latin}\p{Script=Cyrillic}]+/gu;

/**
 * Splits a text into terms and the space between them, so that joining the parts gives the text back. Each part
 * says whether it is ordinary language. A term with a digit is a part number, a model or a size. So is one in
 * capitals, unless it is long and the whole text is in capitals.
 */
export function partsOf(text: string): { part: string; isOrdinary: boolean }[] {
  const parts = text.normalize('NFC').split(/([\s\p{Script=Han}]+)/u);
  const lettersOf = (part: string) => (/\p{N}/u.test(part) ? [] : (part.match(LETTER_RUN) ?? []));
  const isInCapitals = !parts.flatMap(lettersOf).some((run) => run.length > 2 && hasLowerCase(run));
  const isWord = (run: string) => hasLowerCase(run) || (isInCapitals && run.length > MAX_CODE_LENGTH);
  return parts.map((part) => ({ part, isOrdinary: lettersOf(part).some(isWord) }));
}

/** The words of a text that have other forms and can be misspelt, in lower case and with their accents. */
export const ordinaryWordsOf = (text: string): string[] =>
  partsOf(text).flatMap(({ part, isOrdinary }) => (isOrdinary && part.toLowerCase().match(LETTER_RUN)) || []);

export const isHan = (word: string): boolean => /^\p{Script=Han}/u.test(word);

/** Returns the bigrams of a Chinese word, or the word itself if it has one character. */
export function bigramsOf(hanWord: string): string[] {
  const characters = Array.from(hanWord);
  return characters.length === 1
    ? characters
    : characters.slice(1).map((second, i) => characters[i] + second);
}

export const hanGramsOf = (words: string[]): string[] => [
  ...new Set(words.filter(isHan).flatMap((word) => [...Array.from(word), ...bigramsOf(word)])),
];

export const searchableText = (texts: string[]): string => texts.flatMap(wordsOf).join(' ');

/** Returns a test of whether a `searchableText` contains every word of the keyword. */
export function keywordTest(keyword: string | undefined): (searchable: string) => boolean {
  const wanted = wordsOf(keyword ?? '');
  return (searchable) => (wanted.length === 0 ? !keyword : wanted.every((word) => searchable.includes(word)));
}

/** It normalises the texts on every call, so a list in a snapshot should keep its `searchableText` instead. */
export const containsKeyword = (texts: string[], keyword: string | undefined): boolean =>
  keywordTest(keyword)(searchableText(texts));
