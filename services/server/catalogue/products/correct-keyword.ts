// Corrects typos in a keyword that finds nothing. The vocabulary proposes words, and only what is on sale confirms them.
import { and, arrayOverlaps, eq, like, sql, type SQL } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { db } from '../../platform/context';
import { normaliseText } from '../../platform/normalise-text';
import { onlyRow } from '../../platform/queries/only-row';
import { products } from '../../schema/catalogue/products';
import { searchEntries } from '../../schema/catalogue/search';
import { isOfferedTo } from './list-products';
import { keywordConditions } from './product-filter';
import { matchesKeyword } from '../search/keyword';
import { wordsNear, type NearWord } from '../search/near-words';
import { withWordForms } from '../search/vocabulary';
import { LETTER_RUN, ordinaryWordsOf, partsOf } from '../search/words';

/** Any shorter word is one typo away from many others. */
const MIN_LENGTH = 4;
const MAX_LENGTH = 30;
const MAX_WORDS = 12;
const MAX_MISSPELT_WORDS = 2;
const MAX_TRIED = 8;
/** Of two equally likely corrections, the one that finds more wins. Counting stops here. */
const ENOUGH = 50;

/**
 * How many products on sale in the viewer's market match, up to `limit`. The matches are a query of their own so
 * that the text index finds them: for a small limit, the planner would hope to meet one early in the table.
 */
const countOnSale = (matches: SQL | undefined, viewer: Viewer, limit = 1, sku?: SQL) => sql<number>`(
  with matches as materialized (select product_id as id from ${searchEntries} where ${matches})
  select count(*)::int from (
    select from matches
    where (
      select true from ${products} join ${searchEntries} on ${eq(searchEntries.productId, products.id)}
      where ${and(sql`${products.id} = matches.id`, eq(products.onSale, true), isOfferedTo(viewer, sku))}
    )
    limit ${limit}
  ) as found)`;

async function evaluate(counts: SQL[]): Promise<number[]> {
  if (counts.length === 0) return [];
  const values = sql<number[]>`array[${sql.join(counts, sql`, `)}]::int[]`;
  return onlyRow(
    await db()
      .select({ values })
      .from(sql`(select) as one_row`),
  ).values;
}

/** Whether a search with no filters lists anything. It stops at the first product. */
export async function findsProducts(text: string, viewer: Viewer): Promise<boolean> {
  const { product, sku } = await keywordConditions(text, viewer);
  const [found] = await evaluate([countOnSale(product, viewer, 1, sku)]);
  return Boolean(found);
}

/** The ordinary words that find nothing even by themselves, normalised. */
async function misspeltWordsOf(text: string, viewer: Viewer): Promise<string[]> {
  const words = [...new Set(ordinaryWordsOf(text).map(normaliseText))].filter(
    ({ length }) => length >= MIN_LENGTH && length <= MAX_LENGTH,
  );
  if (words.length > MAX_WORDS) return [];
  const keyword = await withWordForms(text);
  const found = await evaluate(
    words.map((word) => countOnSale(matchesKeyword({ ...keyword, text: word }), viewer)),
  );
  return words.filter((_, index) => !found[index]);
}

async function wordsOnSaleNear(typed: string, viewer: Viewer): Promise<NearWord[]> {
  const near = await wordsNear(typed, viewer.language);
  const found = await evaluate(
    near.map(({ word }) => countOnSale(like(searchEntries.words, `%${word}%`), viewer)),
  );
  return near.filter((_, index) => found[index]);
}

const withWordReplaced = (text: string, typed: string, spelling: string): string =>
  partsOf(text)
    .map(({ part, isOrdinary }) =>
      isOrdinary
        ? part.replaceAll(LETTER_RUN, (run) => (normaliseText(run) === typed ? spelling : run))
        : part,
    )
    .join('');

/** A correction that spells a part number, such as SEAL-KIT for SEAL-KTI, would be a guess at that number. */
function spellsPartNumber(correction: string, text: string): SQL {
  const keysOf = (each: string) => [each, ...each.split(/\s+/)].map(normaliseText);
  const typed = keysOf(text);
  const changed = keysOf(correction).filter((key) => !typed.includes(key));
  return arrayOverlaps(searchEntries.partKeys, changed);
}

/** The likeliest spelling of a text that finds products. Numbers, models and Chinese stay as they were typed. */
export async function correctionOf(text: string, viewer: Viewer): Promise<string | undefined> {
  const misspelt = await misspeltWordsOf(text, viewer);
  if (misspelt.length === 0 || misspelt.length > MAX_MISSPELT_WORDS) return undefined;

  let tried = [{ text, cost: 0 }];
  for (const typed of misspelt) {
    const near = await wordsOnSaleNear(typed, viewer);
    tried = tried
      .flatMap((each) =>
        near.map(({ spelling, cost }) => ({
          text: withWordReplaced(each.text, typed, spelling),
          cost: each.cost + cost,
        })),
      )
      .toSorted((a, b) => a.cost - b.cost)
      .slice(0, MAX_TRIED);
  }

  const keyword = await withWordForms(tried.map((each) => each.text).join(' '));
  const found = await evaluate(
    tried.map(
      (
        each,
      ) => sql`case when exists (select from ${searchEntries} where ${spellsPartNumber(each.text, text)}) then 0
        else ${countOnSale(matchesKeyword({ ...keyword, text: each.text }), viewer, ENOUGH)} end`,
    ),
  );
  return tried
    .map((each, index) => ({ ...each, products: found[index] ?? 0 }))
    .filter((each) => each.products > 0)
    .toSorted((a, b) => a.cost - b.cost || b.products - a.products)[0]?.text;
}
