import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { Language } from '../../../../i18n/languages';
import { counter, id, optionalText, requiredInstant } from '../../platform/database/columns';
import { markets } from '../people/markets';
import { products } from './products';

/** Derived from the catalogue by `indexProducts`, which whoever writes a product must call. */
export const searchEntries = pgTable(
  'search_entries',
  {
    productId: integer()
      .primaryKey()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** Normalised names in every language, to rank by. */
    names: text().notNull(),
    /** Normalised names, briefs, option values and part numbers. */
    words: text().notNull(),
    /** Han characters and their pairs, which are too short for trigrams. */
    hanGrams: text().array().notNull(),
    /** Whole normalised part numbers. */
    partKeys: text().array().notNull(),
    /** Whole normalised names. */
    nameKeys: text().array().notNull().default([]),
    /**
     * What tells the variants apart, by sku id: the part number, a space, then old numbers and option values.
     * Empty for a product with one variant. Null until `completeSearchIndex` has reached an older entry.
     */
    variantWords: jsonb().$type<Record<number, string>>(),
    /** Normalised option values, to rank by. Null until `completeSearchIndex` has reached an older entry. */
    optionWords: text(),
  },
  (table) => [
    index('search_entries_words_index').using('gin', table.words.op('gin_trgm_ops')),
    index('search_entries_names_index').using('gin', table.names.op('gin_trgm_ops')),
    index().using('gin', table.hanGrams),
    index().using('gin', table.partKeys),
    index().using('gin', table.nameKeys),
  ],
);

/**
 * The vocabulary: every ordinary word that `indexProducts` has met. It says nothing of what is on sale. A word may
 * be here twice, because a unique key would make a product's save wait for a running import.
 */
export const searchWords = pgTable(
  'search_words',
  {
    id: id(),
    /** `normaliseText(spelling)`. */
    word: text().notNull(),
    language: text().$type<Language>().notNull(),
    /** In lower case, with its accents. */
    spelling: text().notNull(),
    /** Each is a stemmer's name, a colon and a stem. Words that share one are forms of each other. */
    stems: text().array().notNull(),
  },
  (table) => [
    index().on(table.word, table.language),
    index('search_words_trigram_index').using('gin', table.word.op('gin_trgm_ops')),
    index().using('gin', table.stems),
  ],
);

/** Searches that found nothing. Nothing here says who they were. */
export const failedSearches = pgTable(
  'failed_searches',
  {
    id: id(),
    marketId: integer()
      .notNull()
      .references(() => markets.id, { onDelete: 'cascade' }),
    /** The normalised text, so that one row counts all ways of writing it. */
    key: text().notNull(),
    /** As it was last typed. */
    text: text().notNull(),
    /** What was searched for instead, if anything. */
    correction: optionalText(),
    searches: counter(),
    lastSearchedAt: requiredInstant(),
  },
  (table) => [unique('one_failed_search_per_market').on(table.marketId, table.key)],
);
