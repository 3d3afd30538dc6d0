import { index, integer, pgTable, uuid } from 'drizzle-orm/pg-core';

/** A segment is this many consecutive product ids. The triggers have the same number. */
export const SEGMENT_SIZE = 128;

/**
 * Only triggers write here. A segment's set of ids changes whenever something that lists are filtered or ordered by
 * changes in one of its products.
 */
export const productRevisions = pgTable(
  'product_revisions',
  { id: uuid().primaryKey().defaultRandom(), segment: integer().notNull() },
  (table) => [index().on(table.segment)],
);
