// Seeding takes seconds, so it is done once, and each test file gets a copy of the result.
import { randomBytes, randomInt } from 'node:crypto';
import { appendFileSync, cpSync, existsSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { registry } from '../../blocks/registry';
import { checkForPublishing } from '../../engine/check';
import { withMall } from '../../services/server/platform/context';
import type { Connection } from '../../services/server/platform/database/database';
import { lockDirectory } from '../../services/server/platform/database/directory-lock';
import { connectPglite } from '../../services/server/platform/database/pglite/connect';
import { createFolder } from '../../services/server/platform/database/pglite/create-folder';
import { openPostgres } from '../../services/server/platform/database/postgres';
import { install } from '../../services/cli/mall/install';
import { reportToConsole } from '../../services/server/platform/errors/report-error';
import { savings } from './savings';
import { seedHash } from './seed-hash';

const CACHE = join(tmpdir(), `volute-test-databases-${userInfo().username}`);
const UNUSED_FOR_MS = 15 * 60_000;
/**
 * A mall's clock starts at its seeding, which a cached copy puts up to a day back. A new copy is made as old, so
 * that a test which mixes that clock with the real one fails for its author, and not on some later run.
 */
const SEEDED_AGO_MS = 17 * 3_600_000;

const fill = ({ database }: Connection, demo: boolean) =>
  withMall(
    {
      database,
      demo,
      clock: () => new Date(Date.now() - SEEDED_AGO_MS),
      checkCanvas: (json) => checkForPublishing(json, registry),
      passwordCost: savings.passwordCost,
      mailer: async () => {},
      reportError: reportToConsole,
    },
    install,
  );

async function pruneCache() {
  for (const name of await readdir(CACHE)) {
    const lastUse = (await stat(join(CACHE, name)).catch(() => undefined))?.mtimeMs ?? 0;
    if (Date.now() - lastUse > UNUSED_FOR_MS) await rm(join(CACHE, name), { recursive: true, force: true });
  }
}

const openFolder = (folder: string) => connectPglite(folder, 'scratch');

async function buildTemplate(template: string, demo: boolean) {
  await pruneCache();
  const draft = `${template}.new`;
  await rm(draft, { recursive: true, force: true });
  await createFolder(draft);
  const connection = await openFolder(draft);
  await fill(connection, demo).finally(connection.close);
  await rename(draft, template);
}

const SEED_HASH = seedHash();
const templateName = (demo: boolean) => `${demo ? 'demo' : 'empty'}_${SEED_HASH}`;

/** Returns the folder of the embedded database that is copied, which the first to ask for it seeds. */
async function embeddedTemplate(demo: boolean): Promise<string> {
  const folder = join(CACHE, templateName(demo));
  const template = join(folder, 'template');
  await mkdir(folder, { recursive: true });
  await utimes(folder, new Date(), new Date());
  while (!existsSync(template)) {
    const unlock = await lockDirectory(folder);
    try {
      if (!unlock) await sleep(randomInt(100, 400));
      else if (!existsSync(template)) await buildTemplate(template, demo);
    } finally {
      await unlock?.();
    }
  }
  return template;
}

/** Puts the demo where `volute --demo` finds it when it is run in this folder. */
export const copyDemoTo = async (cwd: string): Promise<void> =>
  cpSync(await embeddedTemplate(true), join(cwd, 'volute-data/demo/postgres'), { recursive: true });

/** Copying a folder that was closed cleanly costs half as much as loading an archive into memory. */
async function cloneEmbedded(demo: boolean): Promise<Connection> {
  const template = await embeddedTemplate(demo);
  // Inside the cache, so that what an interrupted run leaves behind is pruned with it.
  const copy = await mkdtemp(join(dirname(template), 'copy-'));
  cpSync(template, copy, { recursive: true });
  appendFileSync(join(copy, 'postgresql.auto.conf'), savings.databaseSettings.join('\n'));
  const connection = await openFolder(copy);
  return { ...connection, close: () => connection.close().finally(() => rmSync(copy, { recursive: true })) };
}

async function clonePostgres(serverUrl: string, demo: boolean) {
  const urlOf = (database: string) => Object.assign(new URL(serverUrl), { pathname: database }).href;
  const template = `volute_template_${templateName(demo)}`;
  const copy = `volute_test_${randomBytes(6).toString('hex')}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();

  await admin.query(`select pg_advisory_lock(hashtext('volute test template'))`);
  try {
    const { rowCount } = await admin.query('select from pg_database where datname = $1', [template]);
    if (!rowCount) {
      const outdated = await admin.query('select datname from pg_database where starts_with(datname, $1)', [
        template.replace(/[^_]+$/, ''),
      ]);
      for (const { datname } of outdated.rows)
        await admin.query(`drop database ${pg.escapeIdentifier(datname)}`);
      await admin.query(`create database ${template}_new`);
      const draft = await openPostgres(urlOf(`${template}_new`));
      await fill(draft, demo).finally(draft.close);
      await admin.query(`alter database ${template}_new rename to ${template}`);
    }
    await admin.query(`create database ${copy} template ${template}`);
  } finally {
    await admin.query('select pg_advisory_unlock_all()');
  }

  const connection = await openPostgres(urlOf(copy));
  const drop = () => admin.query(`drop database ${copy} with (force)`).then(() => admin.end());
  return { ...connection, url: urlOf(copy), close: () => connection.close().then(drop) };
}

/** On the PostgreSQL server of TEST_DATABASE_URL if that is set, and then it has a `url`; else in PGlite. */
export function cloneDatabase(demo: boolean): Promise<Connection & { url?: string }> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? clonePostgres(serverUrl, demo) : cloneEmbedded(demo);
}
