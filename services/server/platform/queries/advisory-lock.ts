import { sql } from 'drizzle-orm';
import { db } from '../context';

/** Locks a name, or one id under a name, until the transaction ends. It is for what has no row to lock. */
export async function advisoryLock(name: string, id?: number): Promise<void> {
  const key = id === undefined ? sql`hashtext(${name})` : sql`hashtext(${name}), ${id}`;
  await db().execute(sql`select pg_advisory_xact_lock(${key})`);
}
