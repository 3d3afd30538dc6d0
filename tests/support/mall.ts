import { eq } from 'drizzle-orm';
import { Hono } from 'hono';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { registry } from '../../blocks/registry';
import { checkForPublishing } from '../../engine/check';
import { readBlocks } from '../../engine/check/read-blocks';
import { AuditStatus } from '../../services/contract/states';
import { siteSettings, type SiteSettings } from '../../services/contract/site/site-settings';
import { onlyRow } from '../../services/server/platform/queries/only-row';
import { accounts } from '../../services/server/schema/people/accounts';
import { hashPassword } from '../../services/server/people/accounts/passwords';
import { issueToken } from '../../services/server/people/accounts/tokens';
import { createApp, jobs, queues } from '../../services/server/api/app';
import { db, now, withMall, type Mall } from '../../services/server/platform/context';
import { demoSettings } from '../../services/demo/settings';
import { listen, type Listener } from '../../services/server/platform/http/listen';
import type { App } from '../../services/server/platform/http/middleware';
import type { Mail, Mailer } from '../../services/server/platform/mailer';
import { runDueJobs, startWorkers } from '../../services/server/platform/queue/worker';
import { findMarket } from '../../services/server/people/markets/markets';
import { reportToConsole } from '../../services/server/platform/errors/report-error';
import { installation } from '../../services/server/schema/installation';
import { createCaller, type CallerOptions } from './caller';
import { noteQuery, uncounted, withinBudgets } from './count-queries';
import { savings } from './savings';
import { ROOT } from './seed-hash';
import { cloneDatabase } from './test-database';

interface TestMallOptions {
  /** False starts a real, empty mall. */
  demo?: boolean;
  settings?: Partial<SiteSettings>;
  storefrontFolder?: string;
  renderer?: string;
  mailer?: Mailer;
  /** Runs queued jobs in the background, as a server does. Otherwise they run before the reply to their cause. */
  workers?: boolean;
}

/** Starts at the moment of seeding, so that demo deadlines are as far off however old the cached copy is. */
function movableClock(start: Date) {
  let offset = start.getTime() - Date.now();
  return {
    now: () => new Date(Date.now() + offset),
    advance: (milliseconds: number) => void (offset += milliseconds),
    set: (time: Date | number) => void (offset = Number(time) - Date.now()),
  };
}

/** SLOW_API=300 holds each call from a browser for up to 300 ms, to find a test that reads a page too early. */
const SLOW_API_MS = Number(process.env.SLOW_API ?? 0);

function slowed(app: App): App {
  const front: App = new Hono();
  front.use('/api/*', (_, next) => sleep((SLOW_API_MS * (1 + Math.random())) / 2).then(next));
  return front.all('*', ({ req, env }) => app.fetch(req.raw, env));
}

export type TestMall = Awaited<ReturnType<typeof startMall>>;

/** A mall of this test file's own. Start it in `beforeAll`, and `close` it in `afterAll`. */
export async function startMall({ demo = true, ...options }: TestMallOptions = {}) {
  const connection = await cloneDatabase(demo);
  const clock = movableClock(onlyRow(await connection.database.select().from(installation)).createdAt);
  const sentMail: Mail[] = [];
  const errors: unknown[] = [];
  const settings = siteSettings.parse({ ...(demo && demoSettings), ...options.settings });
  const mall: Mall = {
    origin: 'http://127.0.0.1',
    publicPages: settings.publicPages,
    database: connection.database,
    demo,
    clock: clock.now,
    passwordCost: savings.passwordCost,
    checkCanvas: (json) => checkForPublishing(json, registry),
    readBlocks: (json, language) => readBlocks(json, registry, language),
    mailer: options.mailer ?? (async (mail) => void sentMail.push(mail)),
    async onJobDue(queueName) {
      for (const queue of queues) if (queue.name === queueName) await uncounted(() => runDueJobs(queue));
    },
    reportError(during, error) {
      errors.push(error);
      reportToConsole(during, error);
    },
  };
  const app = createApp(mall, {
    folder: options.storefrontFolder ?? join(ROOT, 'dist/pc'),
    renderer: options.renderer ?? join(ROOT, 'dist/renderer/renderer.js'),
    settings,
  });
  const stopWorkers = options.workers ? startWorkers(mall, queues) : undefined;
  connection.driver.onQuery = noteQuery;
  const budgeted = withinBudgets(app);
  let listener: Listener | undefined;

  /** Runs server code, such as `db()`, inside this mall. */
  const run = <Result>(work: () => PromiseLike<Result>) => withMall(mall, async () => await work());

  /** Signs in without the password, whose hashing is slow on purpose. */
  const as = (email: string, callerOptions?: CallerOptions) =>
    run(async () => {
      const account = onlyRow(await db().select().from(accounts).where(eq(accounts.email, email)));
      const token = await issueToken(account.id);
      return { ...createCaller(budgeted, { ...callerOptions, token }), account };
    });

  /** A new buyer, approved, in the market `en` and with no password unless told otherwise. */
  const newBuyer = ({
    market = 'en',
    password,
    ...fields
  }: Partial<typeof accounts.$inferInsert> & { market?: string; password?: string } = {}) =>
    run(async () => {
      const account = {
        email: `buyer-${randomBytes(6).toString('hex')}@example.com`,
        name: 'Test buyer',
        passwordHash: password ? await hashPassword(password) : '',
        auditStatus: AuditStatus.approved,
        marketId: (await findMarket(market)).id,
        language: 'en' as const,
        createdAt: now(),
        staffRoles: fields.role === 'staff' ? ['administrator' as const] : [],
        ...fields,
      };
      await db().insert(accounts).values(account);
      return as(account.email, { market });
    });

  return {
    app,
    clock,
    sentMail,
    /** What the server reported as unexpected. */
    errors,
    connection,
    /** Only on PostgreSQL. */
    databaseUrl: connection.url,
    visitor: createCaller(budgeted),
    as,
    newBuyer,
    run,
    /** Timed jobs, and queued jobs whose time has come since they were added, run only when a test asks. */
    async runJobs() {
      for (const job of jobs) await run(job.run);
      for (const queue of queues) await run(() => runDueJobs(queue));
    },
    /** Serves the API and the built storefront on a loopback port, and returns the origin. */
    async listen() {
      listener ??= await listen(SLOW_API_MS > 0 ? slowed(app) : app, '127.0.0.1', 0);
      mall.origin = listener.origin;
      return listener.origin;
    },
    async close() {
      await listener?.close();
      await stopWorkers?.();
      await connection.close();
    },
  };
}
