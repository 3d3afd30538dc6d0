// The built server is killed while buyers check out. KILLS=20 makes it the long run.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { getOrders } from '../../services/contract/trade/orders';
import { getProduct } from '../../services/contract/catalogue/products';
import { db } from '../../services/server/platform/context';
import { backUp, erase, restoreInto, rowsOf } from '../support/backups';
import { scratchFolder } from '../support/scratch-folder';
import { runVolute, startServer, type ServerProcess } from '../support/server-process';
import { settle, submissionOf, tradingMall } from '../support/trade';

const KILLS = Number(process.env.KILLS ?? 3);
const STOCK = 100_000;
const UNITS = 3;
const ORDERS_BEFORE_A_KILL = 4;

const { folder, newFile } = scratchFolder();
const { mall, trade } = await tradingMall();
const database = await mall.run(async () => db());
const place = { cwd: folder, env: { DATABASE_URL: mall.databaseUrl } };

// Each checkout makes two orders of two lines, so there is much that a kill could tear.
const items = [];
for (const shopId of [1, 1, 2, 2])
  items.push({ ...(await trade.newItem({ shopId, stock: STOCK })), number: UNITS });
const buyers = [];
for (let count = 0; count < 3; count++) {
  const buyer = await trade.newBuyer();
  buyers.push({
    token: buyer.token,
    submission: submissionOf(await settle(buyer, items)),
    acknowledged: [],
    key: randomUUID(),
  });
}

let server: ServerProcess;
const start = async () => void (server = await startServer(['--demo'], place));
afterAll(() => server?.stop());

/** The key changes only with an answer, so a call that got none is repeated, as the storefront does. */
async function checkOut(buyer) {
  const caller = server.caller({ token: buyer.token, headers: { [IDEMPOTENCY_HEADER]: buyer.key } });
  const { orders } = await caller.call(submitOrder, buyer.submission);
  buyer.acknowledged.push(...orders.map(({ orderId, price }) => ({ orderId, price })));
  buyer.key = randomUUID();
}

async function checkOutUntilKilled(round: number) {
  let placed = 0;
  const ends = await Promise.allSettled(
    buyers.map(async (buyer) => {
      for (;;) {
        await checkOut(buyer);
        // The delay moves the kill to another point of a checkout in each round.
        if (++placed === ORDERS_BEFORE_A_KILL) void sleep((round * 37) % 100).then(() => server.stop());
      }
    }),
  );
  await server.stop();
  expect(placed).toBeGreaterThanOrEqual(ORDERS_BEFORE_A_KILL);
  // What `fetch` throws for a lost connection. A refusal would be a plain error.
  expect(ends).toMatchObject(buyers.map(() => ({ reason: expect.any(TypeError) })));
}

async function ordersOf({ token }) {
  const orders = [];
  for (let page = 1; ; page++) {
    const { list, total } = await server.caller({ token }).call(getOrders, { page, pageSize: 100 });
    if (orders.push(...list) >= total) return orders.toSorted((a, b) => a.orderId - b.orderId);
  }
}

beforeAll(async () => {
  if (!mall.databaseUrl) {
    const restored = await runVolute(['restore', await backUp(database, newFile())], place);
    if (restored.status !== 0) throw new Error(restored.stderr);
  }
  await start();
});

test('a second process on the same data folder is refused', async ({ skip }) => {
  skip(Boolean(mall.databaseUrl), 'PostgreSQL takes several');
  expect(await runVolute(['serve', '--demo', '--port', '0'], place)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another Volute is using'),
  });
});

test(
  `after ${KILLS} kills, every acknowledged order is whole and the stock adds up`,
  { timeout: KILLS * 60_000 },
  async () => {
    for (let round = 0; round < KILLS; round++) {
      await checkOutUntilKilled(round);
      await start();
    }
    for (const buyer of buyers) await checkOut(buyer);

    for (const buyer of buyers) {
      const whole = buyer.acknowledged.map(({ orderId, price }) => ({
        orderId,
        orderPrice: price,
        skus: [{ number: UNITS }, { number: UNITS }],
      }));
      expect(await ordersOf(buyer)).toMatchObject(whole.toSorted((a, b) => a.orderId - b.orderId));
    }
    const checkouts = buyers.flatMap((buyer) => buyer.acknowledged).length / 2;
    for (const item of items) {
      const { map } = await server.caller().call(getProduct, item);
      expect(Object.values(map)).toMatchObject([{ stockNumber: STOCK - checkouts * UNITS }]);
    }
  },
);

test('a backup taken during checkouts holds one moment of the mall', async () => {
  const file = newFile();
  let backup;
  void runVolute(['backup', file, '--demo'], place).then((result) => (backup = result));
  while (!backup) await Promise.all(buyers.map(checkOut));
  expect(backup).toMatchObject({ status: 0, stdout: expect.stringContaining('the demo mall as of') });
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.log()).toEqual([]);

  await erase(database);
  await restoreInto(database, file);
  const balances = await rowsOf(
    database,
    `select (stock + sum(quantity))::int as units from skus join order_lines on sku_id = skus.id
     where skus.id in (${items.map(({ skuId }) => skuId).join()}) group by skus.id`,
  );
  expect(balances).toEqual(items.map(() => ({ units: STOCK })));
});
