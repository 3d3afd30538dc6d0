// The catalogue's words with their stems. A keyword is widened to the forms that the catalogue really uses, so the
// index of products holds no stems.
import { sql } from 'drizzle-orm';
import { LANGUAGES, type Language } from '../../../../i18n/languages';
import { db } from '../../platform/context';
import { prepared } from '../../platform/queries/prepared';
import { cacheUntilChanged } from '../../platform/queries/snapshot';
import type { Label } from '../../schema/catalogue/products';
import { searchWords } from '../../schema/catalogue/search';
import type { Keyword } from './keyword';
import { isCyrillic, stemmerInput } from './word-forms';
import { ordinaryWordsOf } from './words';

const [MIN_LENGTH, MAX_LENGTH] = [3, 40];
const CACHED_KEYWORDS = 2000;
const LATIN_LANGUAGES: Language[] = ['en', 'fr', 'esc', 'pt'];

const hasUsableLength = ({ length }: string) => length >= MIN_LENGTH && length <= MAX_LENGTH;

/** The stems of a `stemmerInput` that the query calls `given`. A stop word has none. */
const stemsOfGiven = sql`array(
  select distinct given.stemmer || ':' || stem
  from unnest(given.texts) as form, unnest(ts_lexize(given.stemmer::regdictionary, form)) as stem)`;

function languageOf(spelling: string, ofText: Language): Language {
  if (isCyrillic(spelling)) return 'els';
  return LATIN_LANGUAGES.includes(ofText) ? ofText : 'en';
}

/** Adds the words that are new. */
export async function addToVocabulary(labels: Label[]): Promise<void> {
  const rows = new Map<string, object>();
  for (const ofText of LANGUAGES) {
    const texts = new Set(labels.map((label) => (typeof label === 'string' ? { en: label } : label)[ofText]));
    for (const spelling of new Set(
      [...texts].flatMap((text = '') => ordinaryWordsOf(text)).filter(hasUsableLength),
    )) {
      const language = languageOf(spelling, ofText);
      const input = stemmerInput(spelling, language);
      rows.set(`${language} ${input.word}`, { ...input, language, spelling });
    }
  }
  if (rows.size === 0) return;
  await db().execute(sql`
    insert into ${searchWords} (word, language, spelling, stems)
    select word, language, spelling, ${stemsOfGiven}
    from json_to_recordset(${JSON.stringify([...rows.values()])}::text::json)
      as given (word text, language text, spelling text, stemmer text, texts text[])
    where not exists (
      select from ${searchWords} as known where known.word = given.word and known.language = given.language
    )`);
}

/** A word that the catalogue has is stemmed only in the languages that it has it in. Any other is tried in all. */
const selectForms = prepared((q) =>
  q.select({ word: sql<string>`word`, forms: sql<string[]>`forms` }).from(sql`(
    select word, array(
      select distinct form.word from ${searchWords} as form
      where form.stems && coalesce(
        (select array_agg(stem) from ${searchWords} as known, unnest(known.stems) as stem where known.word = typed.word),
        typed.stems
      )
    ) as forms
    from (
      select word, array_agg(stem) as stems
      from json_to_recordset(${sql.placeholder('inputs')}::text::json) as given (word text, stemmer text, texts text[]),
        unnest(${stemsOfGiven}) as stem
      group by word
    ) as typed
  ) as found`),
);

const cachedForms = cacheUntilChanged<Map<string, string[]>>([searchWords], CACHED_KEYWORDS);

/** Looks up the forms of a keyword's words. One that is only part numbers or Chinese takes no query. */
export async function withWordForms(text: string): Promise<Keyword> {
  const words = [...new Set(ordinaryWordsOf(text.toLowerCase()))].filter(hasUsableLength);
  if (words.length === 0) return { text };
  const forms = await cachedForms(words.join(' '), async () => {
    const inputs = words.flatMap((word) =>
      (isCyrillic(word) ? ['els' as const] : LATIN_LANGUAGES).map((language) => stemmerInput(word, language)),
    );
    const rows = await selectForms({ inputs: JSON.stringify(inputs) });
    return new Map(rows.map((row) => [row.word, row.forms]));
  });
  return { text, forms };
}
