// Writes thousands of rows with one JSON parameter, because building a placeholder for each value takes longer
// than the insert.
import { getTableName, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import { db } from '../context';
import { prepared } from './prepared';

const statements = new Map<string, (values: { records: string }) => Promise<unknown>>();

function prepareWrite(table: PgTable, names: string[], key: string | undefined) {
  const columns = names.map((name) => sql.identifier(name));
  const list = sql.join(columns, sql`, `);
  const updates = sql.join(
    columns.map((column) => sql`${column} = excluded.${column}`),
    sql`, `,
  );
  return prepared((q) =>
    q.execute(sql`
      insert into ${table} (${list})
      select ${list} from jsonb_populate_recordset(null::${table}, ${sql.placeholder('records')}::text::jsonb)
      ${key ? sql`on conflict (${sql.identifier(toSnakeCase(key))}) do update set ${updates}` : sql``}`),
  );
}

/** Every row has the same fields. With `key`, a row that exists under it is updated. */
export async function writeRows<Table extends PgTable>(
  table: Table,
  rows: Table['$inferInsert'][],
  key?: keyof Table['$inferInsert'] & string,
): Promise<void> {
  const fields = Object.keys(rows[0] ?? {});
  if (fields.length === 0) return;
  const named = fields.map((field) => [field, toSnakeCase(field)] as const);
  const records = rows.map((row: Record<string, unknown>) =>
    Object.fromEntries(named.map(([field, name]) => [name, row[field]])),
  );
  const shape = [getTableName(table), key, ...fields].join();
  const statement =
    statements.get(shape) ??
    prepareWrite(
      table,
      named.map(([, name]) => name),
      key,
    );
  statements.set(shape, statement);
  await statement({ records: JSON.stringify(records) });
}

/** Gives each record whose id is 0 a new id from the table's sequence. */
export async function assignIds(table: PgTable, records: { id: number }[]): Promise<void> {
  const fresh = records.filter(({ id }) => id === 0);
  if (fresh.length === 0) return;
  const ids = await db()
    .select({
      id: sql<number>`nextval((select pg_get_serial_sequence(${getTableName(table)}, 'id'))::regclass)::int`,
    })
    .from(sql`generate_series(1, ${fresh.length}::int)`);
  for (const [index, record] of fresh.entries()) record.id = ids[index]?.id ?? 0;
}
