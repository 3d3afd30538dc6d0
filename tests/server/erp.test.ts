import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { addApiKey } from '../../services/contract/staff/api-keys';
import { getOrderChanges, setPrices, setStock } from '../../services/contract/staff/erp';
import { attachDocument } from '../../services/contract/staff/documents';
import { recordInvoicePayment } from '../../services/contract/staff/invoices';
import { createShipment, promiseDate } from '../../services/contract/staff/shipments';
import { closeOrder, getStaffLog, getStaffOrders } from '../../services/contract/staff/trade';
import { indexProducts } from '../../services/server/catalogue/search/search-index';
import { db } from '../../services/server/platform/context';
import { skus } from '../../services/server/schema/catalogue/products';
import { fulfilmentIn, paymentOf, shipmentOf, units } from '../support/fulfilment';
import { settle, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const steps = fulfilmentIn(mall, staff);
const buyer = await trade.newBuyer();
const scopes = ['orders:read', 'orders:write', 'payments:write', 'stock:write', 'prices:write'];
const erp = mall.visitor.with({
  token: `Bearer ${(await staff.call(addApiKey, { name: 'ERP', scopes })).key}`,
});

async function newPart(partNumber, options = {}) {
  const item = await trade.newItem(options);
  await mall.run(async () => {
    await db().update(skus).set({ partNumber }).where(eq(skus.id, item.skuId));
    await indexProducts([item.productId]);
  });
  return item;
}

describe('the feed of orders', () => {
  let cursor;
  async function changedIds(pageSize = 100) {
    const ids = [];
    for (let hasMore = true; hasMore;) {
      const page = await erp.call(getOrderChanges, { cursor, pageSize });
      ids.push(...page.list.map(({ orderId }) => orderId));
      ({ cursor, hasMore } = page);
    }
    return ids;
  }

  test('starts with every order once, page by page', async () => {
    const ids = await changedIds(3);
    expect([ids.length, new Set(ids).size]).toEqual(Array(2).fill((await staff.call(getStaffOrders)).total));
    expect(await changedIds()).toEqual([]);
  });

  test('has an order again after each kind of change, and a lost reply loses nothing', async () => {
    const item = await trade.newItem();
    const { orderId } = await trade.order(buyer, [units(item, 5)], 'paid');
    await erp.call(getOrderChanges, { cursor });
    expect(await changedIds()).toEqual([orderId]);

    const changes = [
      () => steps.ship(orderId, [units(item, 1)]),
      () => steps.ship(orderId, [units(item, 1)]),
      () => staff.call(promiseDate, { orderId, promisedDate: '2099-01-01' }),
      () => steps.claim(buyer, orderId, [units(item, 1)]),
    ];
    for (const change of changes) {
      await change();
      expect(await changedIds()).toEqual([orderId]);
    }
  });

  test('refuses a cursor that it never gave', async () => {
    expect((await erp.attempt(getOrderChanges, { cursor: '2026-01-01' })).message).toContain('cursor');
  });
});

describe('stock', () => {
  const count = async (partNumber, onHand) =>
    (await erp.call(setStock, { rows: [{ partNumber, onHand }] })).list[0];

  test('a count that is sent again never resells what was ordered meanwhile', async () => {
    const item = await newPart('ERP-1');
    expect(await count('erp-1', 20)).toMatchObject({ verdict: 'updated', stock: 20, stockBefore: 100 });
    const unpaid = await trade.order(buyer, [units(item, 3)]);
    const { orderId } = await trade.order(buyer, [units(item, 6)], 'paid');
    expect(await count('ERP-1', 20)).toMatchObject({ verdict: 'unchanged', held: 9, stock: 11 });

    await steps.decide(await steps.claim(buyer, orderId, [units(item, 1)]));
    await steps.ship(orderId, [units(item, 2)]);
    await staff.call(closeOrder, { orderId: unpaid.orderId, reason: 'Test' });
    expect(await count('ERP-1', 18)).toMatchObject({ verdict: 'unchanged', held: 3, stock: 15 });
    expect(await count('ERP-1', 2)).toMatchObject({ stock: 0, message: expect.stringContaining('hold 3') });
  });

  test('each row gets a verdict, a bad one stops no other, and the log keeps what changed', async () => {
    const [good, twin] = [await newPart('ERP-2'), await newPart('ERP-TWIN')];
    await Promise.all(['ERP-TWIN', 'ERP-3', 'ERP-4', 'ERP-5'].map((number) => newPart(number)));
    const rows = [
      ['updated', { partNumber: 'ERP-2', onHand: 7, leadTimeDays: 14 }],
      ['unknown', { partNumber: 'ERP2', onHand: 1 }],
      ['unknown', { partNumber: '', onHand: 1 }],
      ['ambiguous', { partNumber: 'ERP-TWIN', onHand: 1 }],
      ['updated', { partNumber: 'ERP-TWIN', skuId: twin.skuId, onHand: 2 }],
      ['invalid', { partNumber: 'ERP-3', onHand: -1 }],
      ['invalid', { partNumber: 'ERP-4', onHand: 1.5 }],
      ['repeated', { partNumber: 'ERP-5', onHand: 1 }],
      ['repeated', { partNumber: 'erp-5', onHand: 2 }],
    ];
    const { list } = await erp.call(setStock, { rows: rows.map(([, row]) => row) });
    expect(list.map(({ verdict }) => verdict)).toEqual(rows.map(([verdict]) => verdict));
    expect(list.filter(({ verdict, message }) => verdict !== 'updated' && !message)).toEqual([]);
    expect([await trade.stockOf(good), await trade.stockOf(twin)]).toEqual([7, 2]);

    const [entry] = (await staff.call(getStaffLog)).list;
    expect([entry.name, JSON.parse(entry.detail)]).toMatchObject([
      'API key “ERP”',
      { rows: 9, updated: [{ partNumber: 'ERP-2', stockBefore: 100 }, { skuId: twin.skuId }] },
    ]);
  });

  test('a batch past the limit is refused whole', async () => {
    const rows = Array.from({ length: 1001 }, () => ({ partNumber: 'ERP-2', onHand: 1 }));
    expect(await erp.attempt(setStock, { rows })).toMatchObject({
      code: Code.parameterInvalid,
      message: /1,?000/,
    });
  });
});

test('prices are set by market, exactly, and a repeat changes nothing', async () => {
  const item = await newPart('ERP-6');
  const rows = [
    { market: 'en', price: 12.34, formerPrice: 15 },
    { market: 'esc', price: 1200.5 },
    { market: 'fr', price: 0 },
    { market: 'zh', price: 90, formerPrice: 80 },
    { market: 'US', price: 1 },
    { market: 'els', price: 100 },
  ].map((row) => ({ ...row, partNumber: 'ERP-6' }));
  const verdicts = async () =>
    (await erp.call(setPrices, { rows })).list.map(({ verdict }) => verdict).join();
  expect(await verdicts()).toBe('updated,invalid,invalid,invalid,invalid,unchanged');
  expect(await verdicts()).toBe('unchanged,invalid,invalid,invalid,invalid,unchanged');
  expect((await settle(buyer, [item])).shops[0].skus[0]).toMatchObject({ price: 12.34, originalPrice: 15 });
});

test('a shipment, a payment and a document that are each sent twice are made once', async () => {
  const { manager } = await steps.companyOnAccount();
  const { orderId } = await trade.order(manager, [await trade.newItem()]);
  async function sendTwice(endpoint, params) {
    const first = await erp.call(endpoint, params);
    expect(await erp.call(endpoint, params)).toEqual(first);
    return first;
  }

  const { invoiceId } = await sendTwice(createShipment, shipmentOf(orderId));
  await sendTwice(recordInvoicePayment, paymentOf(invoiceId, 10));
  const file = new File(['%PDF-1.4\n%%EOF\n'], 'certificate.pdf', { type: 'application/pdf' });
  await sendTwice(attachDocument, { orderId, file });
});
