import { getTableName, type Table } from 'drizzle-orm';
import { channel } from 'node:diagnostics_channel';
import { afterCommit, currentMall, pinnedRevisions, withRevisions } from '../context';
import type { Database } from '../database/database';
import { readRevisions } from './revisions';

/** Subscribers are given the table names whenever a snapshot is loaded. */
const loads = channel('volute:snapshot-loads');

/** Says that the next query renews what all requests share, so that it is not held against one of them. */
export const announceSnapshotLoad = (tables: Table[]): void => loads.publish(tables.map(getTableName));

/** All requests share a snapshot, so a change made to it for one viewer would reach the others. */
function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/**
 * Keeps up to `capacity` results in memory, until any process changes one of the tables. A result must depend on
 * nothing but these tables and its key. Reading costs no query where the revisions are pinned, as in a GET
 * request, and one query elsewhere. Nothing is kept of a table that no migration watches.
 */
export function cacheUntilChanged<Value>(tables: Table[], capacity: number) {
  const names = tables.map(getTableName);
  const byDatabase = new WeakMap<Database, Map<string, { revision: string; value: Value }>>();

  return async (key: string, load: () => PromiseLike<Value>): Promise<Value> => {
    const { database } = currentMall();
    const entries = byDatabase.get(database) ?? new Map<string, { revision: string; value: Value }>();
    byDatabase.set(database, entries);
    const revisions = pinnedRevisions() ?? (await readRevisions());
    const revision = names.map((name) => revisions[name]).join();
    const kept = entries.get(key);
    if (kept?.revision === revision) return kept.value;

    // Loads are not shared: a transaction that waited for another request's load could hold its connection.
    const value = deepFreeze(await load());
    if (!names.every((name) => name in revisions)) return value;
    await afterCommit(async () => {
      entries.delete(key);
      entries.set(key, { revision, value });
      const [oldest = key] = entries.keys();
      if (entries.size > capacity) entries.delete(oldest);
    });
    return value;
  };
}

/** Keeps what `load` reads from small tables in memory, in the same way. It must not depend on the viewer. */
export function snapshot<Value>(tables: Table[], load: () => PromiseLike<Value>): () => Promise<Value> {
  const cached = cacheUntilChanged<Value>(tables, 1);
  return () =>
    cached('', () => {
      announceSnapshotLoad(tables);
      return load();
    });
}

/** Lets `work` read any number of snapshots for at most one query. It must change no watched table. */
export const withSnapshots = async <Result>(work: () => Promise<Result>): Promise<Result> =>
  withRevisions(pinnedRevisions() ?? (await readRevisions()), work);
