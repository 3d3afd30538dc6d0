import pg from 'pg';
import { MINUTE } from '../durations';
import { busy } from '../errors/busy';
import { errorCode, SetupError } from '../errors/setup-error';
import type { Connection, Driver, RunQuery } from './database';
import { databaseOn, isRead } from './driver';

/** Writes wait for locks and reads do not, so each kind has connections that the other cannot take. */
export const CONNECTIONS = { reads: 5, writes: 5 };

const CONNECT_TIMEOUT_MS = 10_000;
/** When many buyers order at once, requests queue for connections. They should be answered late rather than fail. */
const QUEUE_TIMEOUT_MS = 20_000;
/** A new connection plans every prepared statement again, which costs its first calls many times their usual time. */
const IDLE_TIMEOUT_MS = 10 * MINUTE;
const TIMEOUTS = { statement_timeout: 60_000, lock_timeout: 3000 };
const SET_TIMEOUTS = Object.entries(TIMEOUTS).map(([name, ms]) => `set local ${name} = ${ms}`);

const LOCK_NOT_AVAILABLE = '55P03';
/** The pool's error has no code. */
const QUEUE_TIMED_OUT = 'timeout exceeded when trying to connect';

function refuseIfBusy(error: unknown): never {
  const waitedTooLong =
    errorCode(error) === LOCK_NOT_AVAILABLE || (error instanceof Error && error.message === QUEUE_TIMED_OUT);
  throw waitedTooLong ? busy() : error;
}

/** The pool has one timeout for queueing and connecting. An unreachable server should still fail soon. */
class FailFastClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    // Without a listener, a lost connection ends the process. Its query still fails, and the pool replaces it.
    this.on('error', () => undefined);
  }
}

async function inspectServer(url: string): Promise<{ isUnicode: boolean; isPooled: boolean }> {
  const client = new FailFastClient({ connectionString: url });
  try {
    await client.connect();
    const { rows } = await client.query<{ lower: string; pid: number }>(
      `select lower('Ж'), pg_backend_pid() as pid`,
    );
    // A pooler greets its clients with a process id of its own making.
    return { isUnicode: rows[0]?.lower === 'ж', isPooled: rows[0]?.pid !== Reflect.get(client, 'processID') };
  } finally {
    await client.end();
  }
}

function directDriver(reads: pg.Pool, writes: pg.Pool): Driver {
  return {
    query: (statement, values) =>
      (isRead(statement) ? reads : writes).query(statement, values).catch(refuseIfBusy),

    async reserve(work, readOnly) {
      const client = await (readOnly ? reads : writes).connect().catch(refuseIfBusy);
      let lastSucceeded = false;
      try {
        return await work(async (statement, values) => {
          lastSucceeded = false;
          const result = await client.query(statement, values).catch(refuseIfBusy);
          lastSucceeded = true;
          return result;
        });
      } finally {
        // A connection on which `begin`, `commit` or `rollback` failed is closed, not used again.
        client.release(!lastSucceeded);
      }
    },

    ping: () => reads.query('select'),
  };
}

/**
 * PgBouncer in transaction mode may give each transaction another connection. So statements have no names, and
 * each transaction sets its own timeouts.
 */
function throughPooler(direct: Driver): Driver {
  const stateless =
    (query: RunQuery): RunQuery =>
    ({ name: _name, text, ...options }, values) =>
      query(
        { ...options, text: text.startsWith('begin') ? [text, ...SET_TIMEOUTS].join('; ') : text },
        values,
      );
  const reserve: Driver['reserve'] = (work, readOnly) =>
    direct.reserve((query) => work(stateless(query)), readOnly);

  const writeWithTimeouts: RunQuery = (statement, values) =>
    reserve(async (query) => {
      await query({ text: 'begin' });
      // After an error, `commit` rolls back.
      return query(statement, values).finally(() => query({ text: 'commit' }));
    });
  const read = stateless(direct.query);
  return {
    query: (statement, values) => (isRead(statement) ? read : writeWithTimeouts)(statement, values),
    reserve,
    ping: direct.ping,
  };
}

export async function openPostgres(url: string): Promise<Connection> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new SetupError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  const { isUnicode, isPooled } = await inspectServer(url).catch((cause: unknown) => {
    throw SetupError.because('Cannot use the database that DATABASE_URL names', cause);
  });
  if (!isUnicode) {
    throw new SetupError(
      'The database that DATABASE_URL names cannot search text outside ASCII. ' +
        "Create it with ENCODING 'UTF8' and a UTF-8 locale, such as LOCALE 'C.utf8'.",
    );
  }

  const createPool = (max: number) =>
    new pg.Pool({
      connectionString: url,
      Client: FailFastClient,
      connectionTimeoutMillis: QUEUE_TIMEOUT_MS,
      idleTimeoutMillis: IDLE_TIMEOUT_MS,
      // A firewall may otherwise forget a quiet connection without telling either end.
      keepAlive: true,
      keepAliveInitialDelayMillis: MINUTE,
      max,
      // PgBouncer refuses these as start-up parameters.
      ...(!isPooled && TIMEOUTS),
    }).on('error', () => undefined);
  const [reads, writes] = [createPool(CONNECTIONS.reads), createPool(CONNECTIONS.writes)];
  const driver = isPooled ? throughPooler(directDriver(reads, writes)) : directDriver(reads, writes);
  return {
    database: databaseOn(driver),
    driver,
    async close() {
      await Promise.all([reads.end(), writes.end()]);
    },
  };
}
