// Two built servers on one database.
import { eq } from 'drizzle-orm';
import pg from 'pg';
import { login, logout } from '../../services/contract/people/accounts';
import { getUser } from '../../services/contract/people/user';
import { submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { Code } from '../../services/contract/codes';
import { listCanvases } from '../../services/contract/content/publishing';
import { listSchedules, schedulePublishing } from '../../services/contract/content/schedules';
import { getMarkets } from '../../services/contract/people/markets';
import { getOrder, OrderState } from '../../services/contract/trade/orders';
import { db } from '../../services/server/platform/context';
import { pageSchedules } from '../../services/server/schema/content/drafts';
import { openEmbedded } from '../../services/server/platform/database/embedded';
import { notices } from '../../services/server/schema/people/notices';
import { orders } from '../../services/server/schema/trade/orders';
import { backUp, erase, fingerprint, restoreInto, rowsOf } from '../support/backups';
import { scratchFolder } from '../support/scratch-folder';
import { runVolute, startServer, type ServerProcess } from '../support/server-process';
import { codeOf, settle, submissionOf, tradingMall, upload } from '../support/trade';

const { folder, newFile } = scratchFolder();
const { mall, trade } = await tradingMall();
const database = await mall.run(async () => db());
const place = { cwd: folder, env: { DATABASE_URL: mall.databaseUrl, TRUST_PROXY: 'loopback' } };
const WAIT = { timeout: 50_000 };
const WAITING = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

let servers: ServerProcess[] = [];
const stopAll = () => Promise.all(servers.map((server) => server.stop()));
const startTwo = async (...args: string[]) =>
  void (servers = await Promise.all([1, 2].map(() => startServer(args, place))));
afterAll(stopAll);

/** Calls the two servers in turn. */
const via = (turn: number, options = {}) => servers[turn % 2].caller(options);
const count = (codes: string[], wanted: string) => codes.filter((code) => code === wanted).length;

async function connect(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** Each server gives up on a lock after a while, and must then ask for it again without logging an error. */
async function bothWaitAgain() {
  await expect.poll(() => rowsOf(database, WAITING), WAIT).toHaveLength(2);
  const [{ now }] = await rowsOf(database, 'select now()::text');
  await expect.poll(() => rowsOf(database, `${WAITING} and xact_start > '${now}'`), WAIT).toHaveLength(2);
}

test('an order that both find overdue is closed once', async () => {
  const [buyer, item] = [await trade.newBuyer(), await trade.newItem({ stock: 10 })];
  const { orderId } = await trade.order(buyer, [{ ...item, number: 4 }]);
  const messages = () => database.$count(notices, eq(notices.accountId, buyer.account.id));
  const messagesBefore = await messages();
  await database
    .update(orders)
    .set({ deadline: new Date(0) })
    .where(eq(orders.id, orderId));

  // Held until both servers have found the order and wait for its buyer's lock.
  const rival = await connect(mall.databaseUrl);
  await rival.query('begin');
  await rival.query('select from accounts where id = $1 for no key update', [buyer.account.id]);
  await startTwo('--demo');
  await bothWaitAgain();
  await rival.query('commit');

  const busy = `select from pg_stat_activity where datname = current_database() and xact_start is not null and backend_type = 'client backend'`;
  await expect.poll(() => rowsOf(database, busy), WAIT).toHaveLength(1);
  expect((await buyer.call(getOrder, { orderId })).state).toBe(OrderState.closed);
  expect(await trade.stockOf(item)).toBe(10);
  expect(await messages()).toBe(messagesBefore + 1);
  expect(servers.flatMap((server) => server.log())).toEqual([]);
});

test('a page that both find due is published once', async () => {
  await stopAll();
  const staff = await mall.as('staff@example.com');
  const page = { terminal: 4, type: 1, name: 'Scheduled', json: '[]' };
  const draft = { draftId: 'due', edits: [{ sitting: 'one', count: 1 }] };
  await staff.call(schedulePublishing, { ...page, draft, time: '2999-01-01 00:00:00' });
  await database.update(pageSchedules).set({ runAt: new Date(0) });

  // Held until both servers have found the schedule and wait for it.
  const rival = await connect(mall.databaseUrl);
  await rival.query('begin');
  await rival.query('select from page_schedules for update');
  await startTwo('--demo');
  await bothWaitAgain();
  await rival.query('commit');

  await expect.poll(() => staff.call(listSchedules), WAIT).toEqual([]);
  await expect.poll(() => rowsOf(database, WAITING), WAIT).toHaveLength(0);
  expect((await staff.call(listCanvases))[0]).toMatchObject({ name: 'Scheduled', version: 2 });
  expect(servers.flatMap((server) => server.log())).toEqual([]);
});

test('a token from one is good at the other, until either revokes it', async () => {
  const { token } = await via(0).call(login, {
    type: 2,
    email: 'buyer@example.com',
    password: 'Volute#2026',
  });
  expect((await via(0, { token }).call(getUser)).email).toBe('buyer@example.com');
  await via(1, { token }).call(logout);
  expect(await codeOf(via(0, { token }), getUser)).toBe(Code.tokenInvalid);
});

test('they share one count of wrong passwords, kept by the address that the proxy names', async () => {
  const guess = (turn: number, address: string) =>
    codeOf(via(turn, { headers: { 'X-Forwarded-For': address } }), login, {
      type: 2,
      email: 'pending@example.com',
      password: 'wrong',
    });
  const codes = await Promise.all(Array.from({ length: 14 }, (_, turn) => guess(turn, '203.0.113.1')));
  expect([count(codes, Code.wrongCredentials), count(codes, Code.tooManyRequests)]).toEqual([10, 4]);
  expect(await guess(0, '203.0.113.2')).toBe(Code.wrongCredentials);
});

test('an upload to one is served by the other', async () => {
  const content = Buffer.from('%PDF-1.4\n%%EOF\n');
  const url = await upload(via(0, await trade.newBuyer()), content);
  expect(Buffer.from(await (await fetch(servers[1].origin + url)).arrayBuffer())).toEqual(content);
});

test('twenty buyers who race through both for five units buy five', async () => {
  const items = [await trade.newItem({ stock: 5 }), await trade.newItem({ stock: 50, shopId: 2 })];
  const attempts = [];
  for (let turn = 0; turn < 20; turn++) {
    const buyer = await trade.newBuyer();
    // Opposite orders of lines would deadlock if locks were taken as the lines come.
    const sent = submissionOf(await settle(buyer, turn % 2 ? items : items.toReversed()));
    attempts.push(() => codeOf(via(turn, buyer), submitOrder, sent));
  }
  const codes = await Promise.all(attempts.map((attempt) => attempt()));
  expect([count(codes, Code.ok), count(codes, Code.notEnoughStock)]).toEqual([5, 15]);
  expect(await Promise.all(items.map(trade.stockOf))).toEqual([0, 45]);
});

test('one submission sent to both makes one order', async () => {
  const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
  const sent = submissionOf(await settle(buyer, [item]));
  const options = { token: buyer.token, headers: { [IDEMPOTENCY_HEADER]: 'one key' } };
  const replies = await Promise.all([0, 1, 2, 3].map((turn) => via(turn, options).call(submitOrder, sent)));
  expect(new Set(replies.map(({ orderId }) => orderId)).size).toBe(1);
  expect(await trade.stockOf(item)).toBe(99);
});

test('health fails while the database is away, and recovers with it', async () => {
  const admin = await connect(process.env.TEST_DATABASE_URL);
  const name = new URL(mall.databaseUrl).pathname.slice(1);
  const health = async () => (await fetch(`${servers[0].origin}/api/health`)).status;

  await admin.query(`alter database ${name} allow_connections false`);
  await admin.query('select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = $1', [
    name,
  ]);
  expect(await health()).toBe(500);
  await admin.query(`alter database ${name} allow_connections true`);
  await expect.poll(health, WAIT).toBe(200);
});

test('the mall moves to the embedded database and back unchanged', async () => {
  await stopAll();
  const original = await fingerprint(database);
  const there = newFile();
  expect(await runVolute(['backup', there], place)).toMatchObject({ status: 0 });

  const embedded = await openEmbedded(newFile());
  onTestFinished(embedded.close);
  await restoreInto(embedded.database, there);
  expect(await fingerprint(embedded.database)).toEqual(original);

  const back = await backUp(embedded.database, newFile());
  expect(await runVolute(['restore', back], place)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not empty'),
  });
  await erase(database);
  expect(await runVolute(['restore', back], place)).toMatchObject({ status: 0 });
  expect(await fingerprint(database)).toEqual(original);
}, 120_000);

test('two that start together on an empty database set it up once', async () => {
  await erase(database);
  await startTwo();
  expect(await Promise.all([0, 1].map(async (turn) => (await via(turn).call(getMarkets)).length))).toEqual([
    5, 5,
  ]);
});
