import { sql } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { SetupError } from '../errors/setup-error';
import type { Database } from './database';

// The migrations are bundled, so that the built command needs no files beside it.
const sources = import.meta.glob<string>('./migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Migration {
  name: string;
  hash: string;
  statements: string[];
}

export const MIGRATIONS: Migration[] = Object.entries(sources)
  .map(([path, source]) => ({
    name: basename(path, '.sql'),
    hash: createHash('sha256').update(source.replaceAll('\r\n', '\n')).digest('hex'),
    statements: source.split('--> statement-breakpoint'),
  }))
  .toSorted((a, b) => a.name.localeCompare(b.name));

export const appliedMigrations = pgTable('applied_migrations', {
  name: text().primaryKey(),
  hash: text().notNull(),
});

export class UnknownSchemaError extends SetupError {}

/** Processes that set a database up at the same time take turns, each until its transaction ends, however long. */
export async function lockSetup(transaction: Database): Promise<void> {
  await transaction.execute(sql`set local statement_timeout = 0; set local lock_timeout = 0`);
  await transaction.execute(sql`select pg_advisory_xact_lock(hashtext('volute setup'))`);
}

/** Applies the pending migrations in one transaction. */
export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  await database.transaction(async (tx) => {
    await lockSetup(tx);
    try {
      await tx.execute(sql`create extension if not exists pg_trgm`);
      await tx.execute(
        sql`create table if not exists ${appliedMigrations} (name text primary key, hash text not null)`,
      );
    } catch (error) {
      throw SetupError.because('Cannot set the database up, which its owner can', error);
    }

    const done = await tx.select().from(appliedMigrations);
    const unknown = done.find((row) => !migrations.some(({ hash }) => hash === row.hash));
    if (unknown) {
      throw new UnknownSchemaError(
        `The database was set up by another version of Volute: this one does not know migration ${unknown.name}.`,
      );
    }
    for (const { name, hash, statements } of migrations.slice(done.length)) {
      // One trip for each migration. The line break ends a comment that a statement may close with.
      await tx.execute(sql.raw(statements.join('\n;')));
      await tx.insert(appliedMigrations).values({ name, hash });
    }
  });
}
