// The text in which an upload may be named. The database lists its own tables and columns, so a new table, or a
// plugin's, is searched with no code of its own.
import { getTableName, sql, type SQL } from 'drizzle-orm';
import * as z from 'zod/mini';
import { db } from '../../platform/context';
import { mediaUploads } from '../../schema/catalogue/media';
import { failedSearches, searchEntries, searchWords } from '../../schema/catalogue/search';
import { files } from '../../schema/people/files';
import { staffLog } from '../../schema/people/staff-log';
import { quotationAttachments } from '../../schema/trade/quotations';
import { orderAttachments } from '../../schema/trade/attachments';

/**
 * The log and the list of bulk uploads record what was once saved, and would keep every picture for ever. The search
 * tables and attachments name no uploads of their own.
 */
const NOT_REFERENCES = [
  files,
  quotationAttachments,
  orderAttachments,
  staffLog,
  mediaUploads,
  searchEntries,
  searchWords,
  failedSearches,
].map(getTableName);

/** A table is read in steps of this many 8 kB pages, with other queries in between. */
const PAGES_PER_STEP = 64;

const table = z.object({
  name: z.string(),
  pages: z.number(),
  columns: z.array(z.object({ name: z.string(), isBinary: z.boolean() })),
});
type Table = z.output<typeof table>;

/** Leaves out the columns that hold numbers, booleans, dates or intervals. */
export async function tablesWithText(): Promise<Table[]> {
  const result = await db().execute(sql`
    select relname as name,
      (pg_relation_size(pg_class.oid) / current_setting('block_size')::int)::int as pages,
      json_agg(json_build_object('name', attname, 'isBinary', typname = 'bytea')) as columns
    from pg_class
      join pg_attribute on attrelid = pg_class.oid
      join pg_type on pg_type.oid = atttypid
    where relnamespace = (select oid from pg_namespace where nspname = current_schema())
      and relkind = 'r' and attnum > 0 and not attisdropped and typcategory not in ('N', 'B', 'D', 'T')
    group by pg_class.oid, relname`);
  const { rows } = z.object({ rows: z.array(table) }).parse(result);
  return rows.filter(({ name }) => !NOT_REFERENCES.some((ignored) => ignored === name));
}

/** All the text of a row of the table, which the query calls `source`. */
export function textOfRow({ columns }: Table): SQL {
  const texts = columns.map((column) => {
    const value = sql`source.${sql.identifier(column.name)}`;
    return column.isBinary ? sql`encode(${value}, 'escape')` : sql`${value}::text`;
  });
  return sql`concat_ws(' ', ${sql.join(texts, sql`, `)})`;
}

/** A condition for each step. The last has no end, so it also finds rows that were written since the table was measured. */
export const stepsThrough = ({ pages }: Table): SQL[] =>
  Array.from({ length: Math.ceil(pages / PAGES_PER_STEP) }, (_, step) => {
    const [start, end] = [step * PAGES_PER_STEP, (step + 1) * PAGES_PER_STEP];
    const from = sql`source.ctid >= ${`(${start},0)`}::tid`;
    return end < pages ? sql`${from} and source.ctid < ${`(${end},0)`}::tid` : from;
  });
