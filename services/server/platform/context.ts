// Each request and job finds the running mall in AsyncLocalStorage, so no function needs a connection as a
// parameter.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { MallEvent } from '../../contract/staff/events';
import type { BlockReader, PublishingCheck } from './canvas-checker';
import type { Database } from './database/database';
import type { Mailer } from './mailer';

export type EventListener = (event: MallEvent) => Promise<void>;

export interface Mall {
  database: Database;
  clock: () => Date;
  mailer: Mailer;
  demo: boolean;
  /** The setting of that name. */
  publicPages?: boolean | undefined;
  /** The setting `publicUrl`, or else the address that the server listens on. */
  origin?: string;
  checkCanvas: PublishingCheck;
  /** Only a mall that answers requests has it. */
  readBlocks?: BlockReader;
  reportError: (during: string, error: unknown) => void;
  /** Tells this process's worker that its queue has a new job. */
  onJobDue?: (queueName: string) => void | Promise<void>;
  /** They hear what `announce` is told. Only a mall that answers requests has them. */
  listeners?: EventListener[];
  /** Tells whether `WEBHOOK_ALLOW` lists an address that is not public. */
  isWebhookAddressAllowed?: (address: string) => boolean;
  /** For tests, which cannot afford scrypt's real cost. No setting reaches it. */
  passwordCost?: { N: number; r: number; p: number } | undefined;
  /** Set while demo data is made up, which must send no mail. */
  discardsJobs?: boolean;
}

interface OpenTransaction {
  database: Database;
  open: boolean;
  afterCommit: (() => Promise<void>)[];
}

/** By table name, a text that changes whenever the table does. */
export type Revisions = Record<string, string>;

const storage = new AsyncLocalStorage<{ mall: Mall; transaction?: OpenTransaction; revisions?: Revisions }>();

export const withMall = <Result>(mall: Mall, work: () => Result): Result => storage.run({ mall }, work);

export function currentMall(): Mall {
  const store = storage.getStore();
  if (!store) throw new Error('No mall is running here: wrap the call in withMall()');
  return store.mall;
}

/**
 * Lets snapshots trust these revisions during `work`, which must therefore change no watched table. A transaction
 * that starts inside it does not inherit them.
 */
export const withRevisions = <Result>(revisions: Revisions, work: () => Result): Result =>
  storage.run({ ...storage.getStore(), mall: currentMall(), revisions }, work);

export const pinnedRevisions = (): Revisions | undefined => storage.getStore()?.revisions;

function openTransaction(): OpenTransaction | undefined {
  const current = storage.getStore()?.transaction;
  return current?.open ? current : undefined;
}

/**
 * Returns the open transaction, or else the database. A query outside an open transaction would deadlock
 * PGlite, and a connection pool under load.
 */
export const db = (): Database => openTransaction()?.database ?? currentMall().database;

export const now = (): Date => currentMall().clock();

/** Runs `work` in a transaction. Inside another transaction, it joins that one. */
export async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (openTransaction()) return work();
  const mall = currentMall();
  const followUps: OpenTransaction['afterCommit'] = [];
  const result = await mall.database.transaction(async (database) => {
    const current = { database, open: true, afterCommit: followUps };
    try {
      return await storage.run({ mall, transaction: current }, work);
    } finally {
      current.open = false;
    }
  });
  for (const followUp of followUps) await afterCommit(followUp);
  return result;
}

/**
 * Runs `work` after the open transaction commits. A failure is reported, and undoes nothing. Work that must not
 * be lost belongs in a queue.
 */
export async function afterCommit(work: () => Promise<void>): Promise<void> {
  const current = openTransaction();
  if (current) current.afterCommit.push(work);
  else await work().catch((error: unknown) => currentMall().reportError('work after a commit', error));
}
