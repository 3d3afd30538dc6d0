// Stemming is the database's: PostgreSQL and PGlite both have the Snowball stemmers. These are the rules around it.
import type { Language } from '../../../../i18n/languages';
import { normaliseText } from '../../platform/normalise-text';

/** The names of PostgreSQL's dictionaries. Latin words in a Chinese text are taken as English. */
const STEMMERS: Record<Language, string> = {
  zh: 'english_stem',
  en: 'english_stem',
  fr: 'french_stem',
  esc: 'spanish_stem',
  els: 'russian_stem',
  pt: 'portuguese_stem',
};

/** Forms that Snowball does not bring together, and that the names of parts are full of. */
const BASE_FORMS: Partial<Record<Language, [ending: RegExp, base: string][]>> = {
  // tuyaux
  fr: [[/(au|eu|ou)x$/, '$1']],
  // ejes
  esc: [[/(?<=[aeo])s$/, '']],
  // vedações; mancais, anéis
  pt: [
    [/[oa]es$/, 'ao'],
    [/([aeo])is$/, '$1l'],
  ],
  // втулок, фланец; колец; гаек; резиновое
  els: [
    [/(?<=.{3})[ое]([кц])$/, '$1'],
    [/лец$/, 'льц'],
    [/(?<=[аео])ек$/, 'ик'],
    [/(?<=.{4})[ое]в(?:[ыо][еимх]|ая|ую|ого|ому|ыми)$/, ''],
  ],
};

export const isCyrillic = (word: string): boolean => /\p{Script=Cyrillic}/u.test(word);

/** What to stem for a word, as the database takes it. Stemmers read accents, and buyers often leave them out. */
export function stemmerInput(spelling: string, language: Language) {
  const word = normaliseText(spelling);
  const bases = (BASE_FORMS[language] ?? []).map(([ending, base]) => word.replace(ending, base));
  return { word, stemmer: STEMMERS[language], texts: [...new Set([spelling, word, ...bases])] };
}

/** A shorter beginning would be found inside unrelated words, as "nut" is in "minute". */
const MIN_FRAGMENT = 5;

/** These endings are dropped even from a word that has no forms, such as the end of a compound. */
const withoutEnding = (word: string) =>
  word.replace(/(?=.{1,2}$)(?<=^\p{L}{4,})(?:s|[аеиоуыэюя]{1,2})$/u, '');

function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/** Words such as "casing" and "fitting" name parts, and must not match their stems "case" and "fit". */
const isNamedPart = (word: string) => /ings?$/.test(word);

/** Snowball gives "impeler" the stem of "impeller". That is a typo, which the buyer should be told of. */
function isMisspelt(word: string, forms: readonly string[]): boolean {
  const undoubled = (text: string) => text.replaceAll(/([^aeiou])\1/g, '$1');
  const isRespelt = (form: string) => undoubled(form) === undoubled(word);
  return !isCyrillic(word) && !forms.includes(word) && forms.some(isRespelt);
}

/**
 * A text has the word if it contains `fragment`, or has one of `wholeWords`. Most forms share a long beginning,
 * so that one index scan finds them all.
 */
export function patternsOf(word: string, forms: readonly string[]) {
  const typed = withoutEnding(word);
  const isKnownPart = isNamedPart(word) && forms.some((form) => form.startsWith(typed));
  const others = isKnownPart || isMisspelt(word, forms) ? [] : forms.filter((form) => !isNamedPart(form));
  const fragment = others
    .map((form) => sharedStart(form, typed))
    .filter((start) => start.length >= MIN_FRAGMENT)
    .reduce((shortest, start) => (start.length < shortest.length ? start : shortest), typed);
  return { fragment, wholeWords: others.filter((form) => !form.includes(fragment)) };
}
