import pg from 'pg';
import { afterAll, expect, onTestFinished } from 'vitest';
import { db } from '../../services/server/platform/context';
import { rowsOf } from './backups';
import type { TestMall } from './mall';
import { scratchFolder } from './scratch-folder';
import { startServer } from './server-process';

const WAITING = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

/** Starts two built servers on the mall's database, for the calling test file. */
export async function twoServersOn(mall: TestMall) {
  const { folder } = scratchFolder();
  const database = await mall.run(async () => db());
  const place = { cwd: folder, env: { DATABASE_URL: mall.databaseUrl } };
  const servers = await Promise.all([1, 2].map(() => startServer(['--demo'], place)));
  afterAll(() => Promise.all(servers.map((server) => server.stop())));

  /** Sends the calls to the two servers in turn, while `held` is open in a transaction that is then rolled back. */
  async function race(held: string, calls) {
    const rival = new pg.Client(mall.databaseUrl);
    await rival.connect();
    onTestFinished(() => rival.end());
    await rival.query(`begin; ${held}`);
    const replies = Promise.all(
      calls.map(([{ token }, ...call], turn) => servers[turn % 2].caller({ token }).attempt(...call)),
    );
    await expect
      .poll(() => rowsOf(database, WAITING), { timeout: 20_000, interval: 20 })
      .toHaveLength(calls.length);
    await rival.query('rollback');
    await replies;
    expect(servers.flatMap((server) => server.log())).toEqual([]);
    return replies;
  }

  return { database, race };
}
