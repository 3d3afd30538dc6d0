import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { CanvasType, getCanvas, PC_TERMINAL } from '../../services/contract/content/canvas';
import { addCart, getCart } from '../../services/contract/trade/cart';
import { getSettlement, SettlementType, submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { getCategoryProducts, getProduct } from '../../services/contract/catalogue/products';
import { searchProducts } from '../../services/contract/catalogue/search';
import { digest } from '../../services/server/platform/digest';
import { CLI } from '../support/command';
import { scratchFolder } from '../support/scratch-folder';
import { runVolute, startServer, type ServerProcess } from '../support/server-process';
import { shopsOf, submissionOf, type Item } from '../support/trade';
import { DATABASES } from './databases';
import { lightClient } from './light-client';
import { RELEASE, releasedCli } from './release';
import { interleave, median, percentile, report } from './report';

const BUYERS = 50;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SECONDS = Number(process.env.SECONDS_PER_ROUND ?? 20);

const { folder, newFile } = scratchFolder();
const tokens = Array.from({ length: BUYERS }, () => randomUUID());

async function query(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** An empty database of that kind, for the command `cli`. */
async function newPlace(cli: string, database: (typeof DATABASES)[number]) {
  const cwd = mkdtempSync(join(folder, 'mall-'));
  if (database === 'embedded') return { cli, cwd, env: {} };
  const serverUrl = process.env.TEST_DATABASE_URL;
  const name = `volute_load_${randomUUID().slice(0, 8)}`;
  await query(serverUrl, `create database ${name}`);
  onTestFinished(async () => {
    await query(serverUrl, `drop database ${name} with (force)`);
  });
  return { cli, cwd, env: { DATABASE_URL: Object.assign(new URL(serverUrl), { pathname: name }).href } };
}

const ADD_BUYERS = `
  with buyer as (
    insert into accounts (email, password_hash, audit_status, market_id, language, created_at)
    select hash || '@example.com', '', 1, (select id from markets where code = 'en'), 'en', now()
    from unnest($1::text[]) as hash
    returning id, split_part(email, '@', 1) as hash
  ), address as (
    insert into addresses (account_id, consignee, phone, location, country, region, street, is_default)
    select id, 'Test store', '+12025550150', 'United States-Nevada-Elko', 'US', 'Nevada', '1 Test Road', true from buyer
  )
  insert into tokens (hash, account_id, expires_at) select hash, id, now() + interval '1 day' from buyer`;

/** One part of each shop, in no campaign, so that no quota or purchase limit runs out. */
const STOCK_UP = `
  update skus set stock = 1000000 from (
    select distinct on (shop_id) shop_id, skus.id
    from skus join products on products.id = product_id
    join sku_prices on sku_id = skus.id and market_id = (select id from markets where code = 'en')
    where on_sale and skus.id not in (select sku_id from campaign_items) order by shop_id, skus.id
  ) as chosen
  where skus.id = chosen.id returning shop_id as "shopId", product_id as "productId", skus.id as "skuId"`;

/** The release makes the demo, so that both versions can start from the same backup. */
async function backUpMall(release: string) {
  const place = await newPlace(release, 'PostgreSQL');
  await (await startServer(['--demo'], place)).stop();
  await query(place.env.DATABASE_URL, ADD_BUYERS, [tokens.map(digest)]);
  const items: Item[] = await query(place.env.DATABASE_URL, STOCK_UP);
  const backup = newFile();
  expect(await runVolute(['backup', backup], place)).toMatchObject({ status: 0 });
  return { backup, items };
}

/** From the home page to an order, with no pause to think. A refusal throws. */
async function visit(send: ReturnType<typeof lightClient>, item: Item, times: number[]) {
  async function call(endpoint, params?, headers?) {
    const start = performance.now();
    const reply = await send(endpoint, params, headers);
    times.push(performance.now() - start);
    return reply;
  }
  await call(getCanvas, { terminal: PC_TERMINAL, type: CanvasType.home });
  await call(getCategoryProducts, { classifyId: 3 });
  const { list } = await call(searchProducts, { search: 'impeller' });
  await call(getProduct, { productId: list[0].productId });
  await call(addCart, { skuId: item.skuId, number: 1 });
  await call(getCart);
  const settlement = await call(getSettlement, { type: SettlementType.cart, shops: shopsOf([item]) });
  // The release's settlement has no tax.
  await call(submitOrder, submissionOf({ tax: {}, ...settlement }), { [IDEMPOTENCY_HEADER]: randomUUID() });
}

const residentMegabytes = (pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

/** `ps` writes it as hours, minutes and seconds. */
const cpuSeconds = (pid) =>
  String(execFileSync('ps', ['-o', 'time=', '-p', String(pid)]))
    .split(':')
    .reduce((total, part) => total * 60 + Number(part), 0);

async function round(server: ServerProcess, items: Item[]) {
  const [times, errors, memory] = [[], [], []];
  const watch = setInterval(() => memory.push(residentMegabytes(server.pid)), 2000);
  const [start, cpuBefore] = [performance.now(), cpuSeconds(server.pid)];
  await Promise.all(
    tokens.map(async (token, index) => {
      while (performance.now() - start < SECONDS * 1000) {
        await visit(lightClient(server.origin, token), items[index % items.length], times).catch((error) =>
          errors.push(error),
        );
      }
    }),
  );
  clearInterval(watch);
  const rate = times.length / ((performance.now() - start) / 1000);
  return { times, errors, memory, rate, cpu: cpuSeconds(server.pid) - cpuBefore };
}

function summarise(rounds: Awaited<ReturnType<typeof round>>[]) {
  // The first round only warms the server up, but its errors and memory count.
  const timed = rounds.slice(1);
  const times = timed.flatMap((each) => each.times);
  return {
    errors: rounds.flatMap((each) => each.errors),
    rate: median(timed.map((each) => each.rate)),
    cpu: (1000 * timed.reduce((total, each) => total + each.cpu, 0)) / times.length,
    median: median(times),
    p95: percentile(times, 0.95),
    memory: Math.max(...rounds.flatMap((each) => each.memory)),
  };
}

test('many buyers at once, against the release', async () => {
  const versions = { [RELEASE]: releasedCli(), current: CLI };
  const { backup, items } = await backUpMall(versions[RELEASE]);
  const [rows, errors] = [[], []];
  for (const database of DATABASES) {
    const servers: ServerProcess[] = [];
    onTestFinished(async () => {
      for (const server of servers) await server.stop();
    });
    for (const cli of Object.values(versions)) {
      const place = await newPlace(cli, database);
      expect(await runVolute(['restore', backup], place)).toMatchObject({ status: 0 });
      servers.push(await startServer(['--demo'], place));
    }
    const results = (await interleave(servers, 1 + ROUNDS, (server) => round(server, items))).map(summarise);
    for (const server of servers) await server.stop();

    const [before] = results;
    errors.push(...results.flatMap((result) => result.errors));
    rows.push(
      ...results.map((result, index) => ({
        Database: database,
        Version: Object.keys(versions)[index],
        Errors: result.errors.length,
        'Calls a second': Math.round(result.rate),
        Ratio: (result.rate / before.rate).toFixed(2),
        'Server CPU a call, ms': result.cpu.toFixed(1),
        'Median, ms': Math.round(result.median),
        'p95, ms': Math.round(result.p95),
        'Peak memory, MB': Math.round(result.memory),
        'Memory ratio': (result.memory / before.memory).toFixed(2),
      })),
    );
  }
  report(`${BUYERS} buyers, ${ROUNDS} rounds of ${SECONDS} s`, rows);
  expect(errors).toEqual([]);
});
