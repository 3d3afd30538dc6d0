import { sql } from 'drizzle-orm';
import { join } from 'node:path';
import { expect } from 'vitest';
import { dump } from '../../services/cli/backup/dump';
import { readEntries, verifyBackup } from '../../services/cli/backup/format';
import { restore } from '../../services/cli/backup/restore';
import { saveBackup } from '../../services/cli/backup/save-file';
import { db } from '../../services/server/platform/context';
import type { Database } from '../../services/server/platform/database/database';
import type { Migration } from '../../services/server/platform/database/migrate';
import type { TestMall } from './mall';
import { ROOT } from './seed-hash';

export async function backUp(database: Database, file: string): Promise<string> {
  await saveBackup(file, (destination) => dump(database, destination));
  return file;
}

export const restoreInto = async (database: Database, file: string, migrations?: Migration[]) =>
  restore(database, file, await verifyBackup(file), migrations);

export const rowsOf = async (database: Database, query: string) =>
  Reflect.get(Object(await database.execute(sql.raw(query))), 'rows');

export async function erase(database: Database): Promise<void> {
  await rowsOf(database, 'drop schema public cascade');
  await rowsOf(database, 'create schema public');
}

/** A digest of each table, the sequences and the foreign keys, worked out apart from the backup's own code. Revisions and noted changes are left out, since a restore renews them. */
export const fingerprint = (database: Database) =>
  database.transaction(async (transaction) => {
    const read = (query: string) => rowsOf(transaction, query);
    await read(`set local timezone = 'UTC'`);
    const tables: Record<string, unknown> = {};
    for (const { name } of await read(
      `select tablename as name from pg_tables where schemaname = 'public' and tablename not in ('table_revisions', 'product_revisions', 'order_changes')`,
    )) {
      tables[name] = await read(
        `select md5(string_agg(md5(t::text), '' order by md5(t::text) collate "C")) from "${name}" t`,
      );
    }
    return {
      tables,
      sequences: await read(`select sequencename, last_value::int from pg_sequences order by 1`),
      foreignKeys: await read(
        `select conname from pg_constraint where contype = 'f' and convalidated order by 1`,
      ),
    };
  });

const fixturePath = (name: string) => join(ROOT, 'tests/fixtures', name);

/** Replaces a mall's data with a backup in tests/fixtures, and sets its clock to the time of the backup. */
export async function openFixture(mall: TestMall, name: string): Promise<void> {
  const database = await mall.run(async () => db());
  const summary = await verifyBackup(fixturePath(name));
  await erase(database);
  expect(await restore(database, fixturePath(name), summary), 'tables left out').toEqual([]);
  mall.clock.set(new Date(summary.createdAt));
}

/** The tables of a backup in tests/fixtures that have a row which the mall does not hold, value for value. */
export async function changedTables(mall: TestMall, name: string): Promise<string[]> {
  const tables = [];
  for await (const entry of readEntries(fixturePath(name))) {
    if ('table' in entry) tables.push({ ...entry, rows: [] });
    if ('row' in entry) tables.at(-1).rows.push(JSON.stringify(JSON.parse(entry.row)));
  }
  return mall.run(() =>
    db().transaction(async (transaction) => {
      await rowsOf(transaction, `set local timezone = 'UTC'`);
      const changed = [];
      for (const { table, columns, rows } of tables) {
        const values = columns.map((column) => `"${column}"::text`).join();
        const found = await rowsOf(transaction, `select to_json(array[${values}]) as row from "${table}"`);
        const held = new Set(found.map(({ row }) => JSON.stringify(row)));
        if (!rows.every((row) => held.has(row))) changed.push(table);
      }
      return changed;
    }),
  );
}
