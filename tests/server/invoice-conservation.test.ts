// Random shipments, claims and payments through the real server. After every step the documents must match the goods.
// `RUNS=100 SEED=7 npx vitest run tests/server/invoice-conservation.test.ts` searches further.
import fc from 'fast-check';
import { reversePayment } from '../../services/contract/staff/invoices';
import { closeRest } from '../../services/contract/staff/shipments';
import { getAfterSale } from '../../services/contract/trade/after-sale';
import { getDocument } from '../../services/contract/trade/documents';
import { getStatement } from '../../services/contract/trade/invoices';
import { getOrder } from '../../services/contract/trade/orders';
import { sumOf } from '../../services/server/catalogue/totals/shares';
import { findMarket } from '../../services/server/people/markets/markets';
import { db } from '../../services/server/platform/context';
import { campaignItems } from '../../services/server/schema/catalogue/campaigns';
import { contractPrices } from '../../services/server/schema/catalogue/contract-prices';
import { taxRates } from '../../services/server/schema/catalogue/tax';
import { newCompany } from '../support/company';
import { fulfilmentIn, invoicesOf, units } from '../support/fulfilment';
import { tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const steps = fulfilmentIn(mall, staff);
const numRuns = Number(process.env.RUNS ?? 6);
const seed = Number(process.env.SEED ?? 20_261_230);
const STEPS = 10;

const cents = (amount: number) => Math.round(amount * 100);

/** The runs take these in turn. */
const SCENES = [
  { onAccount: true, included: false },
  { onAccount: false, included: true },
  { onAccount: true, included: true, taxExemption: 'Export' },
];

/** Prices that divide badly, under a contract, a bundle, two coupons, freight and tax. */
async function newOrder({ onAccount, included, taxExemption = '' }) {
  await mall.run(async () => {
    await db().delete(taxRates);
    await db()
      .insert(taxRates)
      .values({ marketId: (await findMarket('en')).id, rate: 9975, included });
  });
  const { companyId, manager: buyer } = await (onAccount
    ? steps.companyOnAccount(1e6, { taxExemption })
    : newCompany(mall));
  const lines = [];
  for (const [price, number] of [
    [3333, 7],
    [4099, 5],
    [10_001, 9],
    [7000, 6],
  ]) {
    lines.push({ ...(await trade.newItem({ price })), price, number, shipped: 0, cancelled: 0, credited: 0 });
  }
  // Six units reach the contract's break, and no later shipment or return of fewer may lose it.
  const agreed = { companyId, marketId: buyer.account.marketId, skuId: lines[3].skuId };
  await mall.run(() =>
    db()
      .insert(contractPrices)
      .values([
        { ...agreed, minQuantity: 1, price: 6501 },
        { ...agreed, minQuantity: 5, price: 5993 },
      ]),
  );
  lines[3].price = 5993;
  const campaignId = await trade.newCampaign(lines[0], {
    kind: 'bundle',
    tiers: [{ quantity: 3, prices: { en: 8500 } }],
  });
  await mall.run(() => db().insert(campaignItems).values({ campaignId, skuId: lines[1].skuId }));
  await trade.giveCoupon(buyer, 1001, { shopId: 1 });
  await trade.giveCoupon(buyer, 5003);
  const order = await trade.order(buyer, lines, onAccount ? 'placed' : 'paid');
  expect(Math.min(order.bundleSaving, order.discountPrice, order.logisticsPrice)).toBeGreaterThan(0);
  // The test's own books, in cents.
  const books = { cancelled: 0, refunds: 0, payments: new Map(onAccount ? [] : [[0, cents(order.payable)]]) };
  return { buyer, order, orderId: order.orderId, onAccount, lines, books, sheets: new Map() };
}

const outstanding = (line) => line.number - line.shipped - line.cancelled;
const kept = (line) => line.shipped - line.credited;

/** Takes up to `roll` units of each line, at most what `available` gives, and notes them under `column`. */
function take({ lines }, available, column: string, roll: number) {
  return lines.flatMap((line, index) => {
    const number = Math.min(available(line), roll === Infinity ? roll : (roll >> (2 * index)) % 4);
    line[column] += number;
    return number > 0 ? [units(line, number)] : [];
  });
}

async function grant({ buyer, orderId }, skus, more = {}) {
  const afterId = await steps.claim(buyer, orderId, skus, more);
  await steps.decide(afterId);
  return cents((await buyer.call(getAfterSale, { afterId })).price);
}

/** Each returns whether it applied. */
const ACTIONS = {
  async ship(scene, roll) {
    const skus = take(scene, outstanding, 'shipped', roll);
    return skus.length > 0 && steps.ship(scene.orderId, skus);
  },
  async cancel(scene, roll) {
    const skus = take(scene, outstanding, 'cancelled', roll & 0b01_01_01_11);
    return skus.length > 0 && (scene.books.cancelled += await grant(scene, skus));
  },
  async lose(scene, roll) {
    const skus = take(scene, kept, 'credited', roll);
    return skus.length > 0 && (scene.books.refunds += await grant(scene, skus, { ifShipped: 1 }));
  },
  async sendBack({ buyer, orderId, books, ...scene }, roll) {
    const skus = take(scene, kept, 'credited', roll);
    return skus.length > 0 && (books.refunds += cents((await steps.returnGoods(buyer, orderId, skus)).price));
  },
  async pay({ buyer, orderId, books }, roll) {
    const owing = (await invoicesOf(buyer, orderId)).find(({ balance }) => balance > 0);
    if (!owing) return false;
    const amount = roll % 2 ? cents(owing.balance) : Math.ceil(cents(owing.balance) / 3);
    return books.payments.set((await steps.pay(owing.invoiceId, amount / 100)).paymentId, amount);
  },
  async reverse({ books }) {
    const paymentId = [...books.payments.keys()].at(-1);
    if (!paymentId) return false;
    await staff.call(reversePayment, { paymentId, reason: 'Test' });
    return books.payments.delete(paymentId);
  },
};

/** The invoices and credit notes as printed, each with 1 or −1. */
async function documentsOf({ buyer, orderId, sheets }) {
  const rows = await invoicesOf(buyer, orderId);
  for (const { invoiceId: id, status } of rows.filter(({ invoiceId }) => !sheets.has(invoiceId))) {
    sheets.set(id, await buyer.call(getDocument, { id, kind: status === 'creditNote' ? status : 'invoice' }));
  }
  return rows.map((row) => ({
    ...row,
    sign: row.status === 'creditNote' ? -1 : 1,
    sheet: sheets.get(row.invoiceId),
  }));
}

const net = (documents, amountOf) => sumOf(documents, (each) => each.sign * cents(amountOf(each)));

async function check(scene) {
  const { buyer, order, orderId, lines, books, onAccount } = scene;
  const documents = await documentsOf(scene);
  for (const [index, line] of lines.entries()) {
    const unitsOn = ({ sheet }) =>
      sheet.consignments[0].skus.find(({ SKU }) => SKU === order.skus[index].SKU)?.number ?? 0;
    expect(net(documents, unitsOn) / 100, 'units invoiced and not credited').toBe(kept(line));
  }
  for (const { total, sheet } of documents) expect(sheet.breakdown.payable, 'the printed total').toBe(total);
  expect(
    net(documents, ({ sheet }) => sheet.breakdown.goods),
    'goods kept, at the agreed prices',
  ).toBe(sumOf(lines, (line) => kept(line) * line.price));

  const billed = net(documents, ({ total }) => total);
  const toShip = cents(order.payable) - books.cancelled - books.refunds - billed;
  expect(toShip > 0, 'value is left exactly while units are').toBe(lines.some(outstanding));
  expect(toShip).toBeGreaterThanOrEqual(0);

  const { refundDue, refundPaid } = await buyer.call(getOrder, { orderId });
  const owed = sumOf(documents, ({ balance }) => cents(balance));
  const moneyIn =
    sumOf([...books.payments.values()], (amount) => amount) - cents(refundDue) - cents(refundPaid);
  expect(moneyIn + owed, 'money kept or owed').toBe(onAccount ? billed : billed + toShip);
  expect(cents((await buyer.call(getStatement)).creditUsed), 'credit in use').toBe(
    onAccount ? owed + toShip : 0,
  );
  return documents;
}

/** Once nothing is outstanding and nothing is kept, only the freight of returned goods may still be billed. */
async function finish(scene, closes: boolean) {
  const { lines, order, orderId, books } = scene;
  if (closes && lines.some(outstanding) && lines.some(({ shipped }) => shipped)) {
    await staff.call(closeRest, { orderId, reason: 'Test' });
    const { skus } = await scene.buyer.call(getOrder, { orderId });
    const { afterId } = skus[lines.findIndex(outstanding)];
    books.cancelled += cents((await scene.buyer.call(getAfterSale, { afterId })).price);
    take(scene, outstanding, 'cancelled', Infinity);
  }
  await ACTIONS.ship(scene, Infinity);
  const invoices = (await check(scene)).filter(({ sign }) => sign > 0);
  expect(net(invoices, ({ total }) => total) + books.cancelled, 'the whole order').toBe(cents(order.payable));

  await ACTIONS.lose(scene, Infinity);
  const goodsOn = ({ sheet: { breakdown } }) => breakdown.goods - breakdown.discount;
  expect(net(await check(scene), goodsOn), 'goods billed once all are back').toBe(0);
}

test(
  'invoices less credit notes equal what was shipped and kept',
  { timeout: numRuns * 30_000 },
  async () => {
    const happened = new Set();
    let runs = 0;
    const anyStep = fc.tuple(fc.constantFrom('ship', 'ship', 'pay', ...Object.keys(ACTIONS)), fc.nat(255));
    const anyRun = fc.array(anyStep, { minLength: STEPS, maxLength: STEPS });
    const property = fc.asyncProperty(anyRun, async (run) => {
      const scene = await newOrder(SCENES[runs++ % SCENES.length]);
      for (const [name, roll] of run) {
        if (!(await ACTIONS[name](scene, roll))) continue;
        happened.add(name);
        await check(scene);
      }
      await finish(scene, runs % 2 === 0);
    });
    await fc.assert(property, { seed, numRuns, unbiased: true, endOnFailure: true });
    expect(Object.keys(ACTIONS).filter((name) => !happened.has(name))).toEqual([]);
  },
);
