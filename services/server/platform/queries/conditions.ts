import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';

/**
 * A case-insensitive substring match. Unlike in LIKE, `%` and `_` have no special meaning. It uses no index, so
 * it suits only small tables.
 */
export const containsText = (column: SQLWrapper, term: string): SQL =>
  sql`strpos(lower(${column}), lower(${term})) > 0`;

/** Like `containsText`, for text that is in lower case already. A trigram index on that text can answer it. */
export const lowerCaseContains = (text: SQLWrapper, term: string): SQL =>
  sql`${text} like lower(${`%${term.replaceAll(/[\\%_]/g, '\\$&')}%`})`;

/** Like `containsText`, for any language of a translated column. */
export const containsTranslation = (column: SQLWrapper, term: string): SQL =>
  sql`exists (select from jsonb_each_text(${column}) as each where ${containsText(sql`each.value`, term)})`;

/** Like `inArray`, but with one parameter however long the list is. */
export const inIds = (column: SQLWrapper, ids: readonly number[]): SQL =>
  sql`${column} = any(${sql.param(ids)}::int[])`;

/**
 * A placeholder whose value the planner cannot see. PostgreSQL plans a prepared statement anew on every call for
 * as long as its values promise a cheaper plan, as a null or a short list does.
 */
export const opaque = (placeholder: string, type: 'int' | 'int[]'): SQL =>
  sql`(select ${sql.placeholder(placeholder)}::${sql.raw(type)})`;

/** `inIds` for a prepared statement. */
export const inIdsOf = (column: SQLWrapper, placeholder: string): SQL =>
  sql`${column} = any(${opaque(placeholder, 'int[]')}::int[])`;

export const inTexts = (column: SQLWrapper, texts: readonly string[]): SQL =>
  sql`${column} = any(${sql.param(texts)}::text[])`;
