// Sales figures and exports, which tell staff of the same orders.
import { Code } from '../../services/contract/codes';
import { exportInvoices, exportOrders, getSales } from '../../services/contract/staff/reports';
import { closeOrder, confirmTransfer, decideAfterSale } from '../../services/contract/staff/trade';
import { submitOrder } from '../../services/contract/trade/checkout';
import { getOrder, OrderState } from '../../services/contract/trade/orders';
import { findMarket } from '../../services/server/people/markets/markets';
import { db } from '../../services/server/platform/context';
import { readTable } from '../../services/server/platform/spreadsheets/read-table';
import { taxRates } from '../../services/server/schema/catalogue/tax';
import { linesOf } from '../support/catalogue-lines';
import { fulfilmentIn, invoicesOf, units } from '../support/fulfilment';
import { accept, quotingBy, withCustom } from '../support/quotations';
import { settle, submissionOf, tradeIn, tradingMall } from '../support/trade';

const { mall } = await tradingMall();
// The demo's own orders lie years back from here on.
mall.clock.set(new Date('2040-03-31T20:00:00Z'));
const trade = await tradeIn(mall);
const { staff } = trade;
const steps = fulfilmentIn(mall, staff);

await mall.run(async () => {
  const rate = { marketId: (await findMarket('en')).id, rate: 10_000, included: false };
  await db().insert(taxRates).values(rate).onConflictDoUpdate({ target: taxRates.marketId, set: rate });
});
const [liner, seal] = [await trade.newItem({ price: 10_000 }), await trade.newItem({ price: 3333 })];
const company = await steps.companyOnAccount(100_000, { name: '=Deep "Pit", Ltd', taxId: '0042' });
const lone = await trade.newBuyer({ workUnit: 'Lone Quarry' });

const allocations = [
  { number: 1, reference: '@WO-1', pumpTag: '007', needBy: '2040-06-01' },
  { number: 1, reference: 'WO-2' },
];
const submission = submissionOf(await settle(company.manager, [units(liner, 2), units(seal, 3)]));
submission.shops[0].skus = submission.shops[0].skus.map((line) =>
  line.skuId === seal.skuId ? { ...line, allocations } : line,
);
const [{ orderId }] = (await company.manager.call(submitOrder, submission)).orders;
const onAccount = await company.manager.call(getOrder, { orderId });
await steps.ship(orderId);
const afterId = await steps.claim(company.manager, orderId, [units(liner, 1)], { goodsState: 1 });
await staff.call(decideAfterSale, { afterId, decision: 'approve' });

const paid = await trade.order(lone, [liner], 'paid');
const unpaid = await trade.order(lone, [units(liner, 5)]);
const cancelled = await trade.order(lone, [units(liner, 7)], 'paid');
await staff.call(closeOrder, { orderId: cancelled.orderId, reason: 'Test' });
await trade.order(await trade.newBuyer({ market: 'fr' }), [seal], 'paid');

const sum = (lines, heading) =>
  Math.round(lines.reduce((total, line) => total + Number(line[heading]) * 100, 0)) / 100;
const exported = async (endpoint, params) =>
  linesOf(await staff.call(endpoint, { format: 'csv', from: '2040-01-01', ...params }));

describe('sales', () => {
  test('count paid and on-account goods without tax, less refunds, in each currency apart', async () => {
    const sales = await staff.call(getSales, { months: 2, utcOffset: 0 });
    expect(sales).toMatchObject({
      currencies: ['USD', 'EUR'],
      currency: 'USD',
      total: 299.99,
      orders: 2,
      onAccount: 199.99,
      refunded: 100,
      months: [
        { month: '2040-02', amount: 0 },
        { month: '2040-03', amount: 299.99, orders: 2 },
      ],
      companies: [
        { companyId: company.companyId, amount: 199.99, orders: 1 },
        { companyId: 0, name: 'Lone Quarry', amount: 100 },
      ],
      parts: [
        { skuId: liner.skuId, name: 'Test part', amount: 200, units: 2 },
        { skuId: seal.skuId, amount: 99.99, units: 3 },
      ],
    });
    expect(await staff.call(getSales, { currency: 'EUR' })).toMatchObject({
      orders: 1,
      parts: [{ skuId: seal.skuId }],
    });
  });

  test('begin a month in the caller’s time zone', async () => {
    expect((await staff.call(getSales, { months: 2, utcOffset: 480 })).months).toMatchObject([
      { month: '2040-03', amount: 0 },
      { month: '2040-04', amount: 299.99 },
    ]);
  });
});

describe('an export', () => {
  test('of order lines has a row for each reference, whose amounts add up to the order’s', async () => {
    const lines = await exported(exportOrders, {
      search: onAccount.orderFormid,
      ifLines: 1,
      utcOffset: -210,
    });
    expect(lines.map((line) => [line.Quantity, line.Reference, line['Pump tag'], line['Need by']])).toEqual([
      ['2', '', '', ''],
      ['1', "'@WO-1", '007', '2040-06-01'],
      ['1', 'WO-2', '', ''],
      ['1', '', '', ''],
    ]);
    expect(lines[0]).toMatchObject({
      Company: `'=Deep "Pit", Ltd`,
      'Tax ID': '0042',
      'Tax rate (%)': '10',
      'Unit price includes tax': 'no',
      'Placed (UTC-3:30)': expect.stringMatching(/^2040-03-31 16:3/),
    });
    expect([sum(lines, 'Goods before tax'), sum(lines, 'Total')]).toEqual([299.99, onAccount.payable]);
    expect(sum(lines, 'Tax')).toBeCloseTo(onAccount.payable / 11, 1);
  });

  test('of orders follows the list’s filters and the days, and keeps text as text in a workbook', async () => {
    const codes = async (params) => (await exported(exportOrders, params)).map((line) => line.Order);
    expect(await codes({ state: OrderState.pendingPayment })).toEqual([unpaid.orderFormid]);
    expect(await codes({ waiting: 'refund' })).toEqual([cancelled.orderFormid]);
    expect(await codes({ search: 'lone quarry', to: '2040-03-31', utcOffset: 0 })).toEqual(
      [paid, unpaid, cancelled].map((order) => order.orderFormid),
    );
    expect(await codes({ to: '2040-03-31', utcOffset: 480 })).toEqual([]);
    expect(
      await staff.attempt(exportOrders, { format: 'csv', from: '2040-02-02', to: '2040-02-01' }),
    ).toMatchObject({ code: Code.parameterInvalid });

    const { base64 } = await staff.call(exportOrders, { format: 'xlsx', search: onAccount.orderFormid });
    const limits = { bytes: 1e6, unpackedBytes: 1e6, rows: 10 };
    const { header, rows } = await readTable(
      new Blob([Buffer.from(base64, 'base64')]),
      limits,
      (text) => text === 'Order',
    );
    expect(
      Object.fromEntries(header.cells.map((heading, index) => [heading, rows[0].cells[index]])),
    ).toMatchObject({
      Company: '=Deep "Pit", Ltd',
      'Tax ID': '0042',
      Reference: '@WO-1 | WO-2',
      Total: onAccount.payable,
      'Payment days': 30,
      'Tracking numbers': expect.stringMatching(/\w/),
      'Refunded by claims': 110,
    });
  });

  test('of invoices agrees with the documents, and has a credit note as negative', async () => {
    const [invoice, creditNote] = await invoicesOf(company.manager, orderId);
    const rows = await exported(exportInvoices, { companyId: company.companyId });
    expect(rows).toMatchObject([
      {
        Number: invoice.number,
        Total: String(onAccount.payable),
        Credited: '110',
        'Pump tag': '007',
        'Tax ID': '0042',
      },
      {
        Number: creditNote.number,
        Kind: 'credit note',
        Corrects: invoice.number,
        Tax: '-10',
        Total: '-110',
        Balance: '',
      },
    ]);
    const lines = await exported(exportInvoices, { search: 'deep', ifLines: 1 });
    expect(lines.map((line) => line.Quantity)).toEqual(['2', '3', '-1']);
    expect(sum(lines, 'Total')).toBe(Number(rows[0].Balance));
    expect(await exported(exportInvoices, { status: 'overdue' })).toEqual([]);
  });
});

test('a quoted line outside the catalogue is sold and exported like any other', async () => {
  const buyer = await trade.newBuyer({ market: 'els' });
  const quotation = await quotingBy(staff).quote(buyer, [seal], withCustom());
  const [order] = await accept(buyer, quotation);
  await staff.call(confirmTransfer, { orderId: order.orderId });
  expect((await staff.call(getSales, { currency: 'RUB' })).parts.map(({ skuId }) => skuId)).toEqual([
    0,
    seal.skuId,
  ]);
  const lines = await exported(exportOrders, { search: order.orderFormid, ifLines: 1 });
  expect([lines[1].Product, sum(lines, 'Total')]).toEqual(['Base frame', order.payable]);
});
