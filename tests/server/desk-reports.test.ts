// Sales figures, exports and alerts, which all tell staff of the same orders.
import { CanvasType, PC_TERMINAL } from '../../services/contract/content/canvas';
import { sendForm } from '../../services/contract/content/forms';
import { saveCanvas } from '../../services/contract/content/publishing';
import { addQuestion } from '../../services/contract/content/questions';
import { Code } from '../../services/contract/codes';
import { ALERT_QUEUES, getAlerts, saveAlert } from '../../services/contract/staff/alerts';
import { exportInvoices, exportOrders, getSales } from '../../services/contract/staff/reports';
import { closeOrder, confirmTransfer, decideAfterSale } from '../../services/contract/staff/trade';
import { submitOrder } from '../../services/contract/trade/checkout';
import { getOrder, OrderState } from '../../services/contract/trade/orders';
import { PayTarget, uploadReceipt } from '../../services/contract/trade/payment';
import { alertOverdueInvoices } from '../../services/server/api/alerts/alert-queue';
import { findMarket } from '../../services/server/people/markets/markets';
import { db, transaction } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { announce } from '../../services/server/platform/events';
import { readTable } from '../../services/server/platform/spreadsheets/read-table';
import { taxRates } from '../../services/server/schema/catalogue/tax';
import { linesOf } from '../support/catalogue-lines';
import { fulfilmentIn, invoicesOf, units } from '../support/fulfilment';
import { accept, quotingBy, withCustom } from '../support/quotations';
import { settle, submissionOf, tradeIn, tradingMall, upload } from '../support/trade';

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

describe('alerts', () => {
  const alertOf = async (queue) => (await staff.call(getAlerts)).find((alert) => alert.queue === queue);
  const alerted = () => mall.sentMail.splice(0).filter(({ to }) => to.endsWith('@desk.example'));
  const queuesAlerted = () => alerted().map(({ to }) => to.split('@')[0]);
  beforeAll(async () => {
    for (const queue of ALERT_QUEUES)
      await staff.call(saveAlert, { ...(await alertOf(queue)), addresses: `${queue}@desk.example` });
  });

  test('follow an order from queue to queue', async () => {
    const order = await trade.order(lone, [liner]);
    const [placed, ...others] = alerted();
    expect(others).toEqual([]);
    expect(placed.subject).toBe(
      `New order · ${order.payable.toFixed(2)} USD · Lone Quarry · ${order.orderFormid}`,
    );
    expect(placed.text).toContain(`#/staff/orders?search=${order.orderFormid}`);

    await lone.call(uploadReceipt, {
      orderId: order.orderId,
      type: PayTarget.order,
      receipt: await upload(lone),
    });
    await staff.call(confirmTransfer, { orderId: order.orderId });
    await staff.call(closeOrder, { orderId: order.orderId, reason: 'Test' });
    await steps.claim(lone, paid.orderId, [units(liner, 1)]);
    await lone.call(addQuestion, { productId: liner.productId, problem: 'Does it fit?' });
    await trade.checkOut(company.manager, [liner]);
    expect(queuesAlerted()).toEqual([
      'receipts',
      'toship',
      'refunds',
      'claims',
      'questions',
      'orders',
      'toship',
    ]);
  });

  test('tell of a request for a quotation, and not of staff’s own answer', async () => {
    const quoting = quotingBy(staff);
    const quotationId = await quoting.request(lone, [liner], { note: 'By June' });
    await quoting.send(quotationId);
    expect(alerted()).toMatchObject([
      { to: 'quotations@desk.example', text: expect.stringMatching(/quotationId=[^]*By June[^]*1 × /) },
    ]);
  });

  test('bring a visitor’s form to each address, in the queue’s language', async () => {
    const addresses = 'One@desk.example；two@desk.example\none@desk.example';
    await staff.call(saveAlert, { ...(await alertOf('enquiries')), addresses, language: 'zh' });
    const block = { type: 'form', componentContent: { title: 'Ask us', fields: [{ kind: 'message' }] } };
    const page = {
      terminal: PC_TERMINAL,
      type: CanvasType.custom,
      name: 'Launch',
      json: JSON.stringify([block]),
    };
    const { canvasId } = await staff.call(saveCanvas, page);
    const sent = {
      canvasId,
      title: 'Ask us',
      sendKey: 'alerted-form',
      answers: [{ kind: 'message', label: '', value: 'Six pumps' }],
    };
    for (const _ of ['first', 'repeat']) await mall.visitor.call(sendForm, sent);
    const mail = { subject: '新询盘 · Ask us · Launch', text: expect.stringContaining('message: Six pumps') };
    expect(alerted()).toEqual([
      { to: 'one@desk.example', ...mail },
      { to: 'two@desk.example', ...mail },
    ]);
  });

  test('tell once of an invoice that falls overdue', async () => {
    const [{ number }] = await invoicesOf(company.manager, orderId);
    const overdueAfter = async (days) => {
      mall.clock.advance(days * DAY);
      await mall.run(alertOverdueInvoices.run);
      return alerted();
    };
    const start = mall.clock.now();
    expect(await overdueAfter(30)).toEqual([]);
    expect(await overdueAfter(2)).toMatchObject([
      {
        to: 'overdue@desk.example',
        subject: expect.stringMatching(`^Overdue invoice · .* USD · .* · ${number}$`),
      },
    ]);
    expect(await overdueAfter(2)).toEqual([]);
    mall.clock.set(start);
  });

  test('exist only if their cause commits', async () => {
    const event = { type: 'registration.created', data: { buyerUserId: lone.account.id } };
    const failing = () => transaction(() => announce(event).then(() => Promise.reject(new Error('Undone'))));
    await expect(mall.run(failing)).rejects.toThrow('Undone');
    await mall.run(() => transaction(() => announce(event)));
    expect(alerted()).toMatchObject([{ subject: 'Buyer to approve · Lone Quarry' }]);
  });

  test('refuse a bad address and a stale form, and stop when blank', async () => {
    const seen = await alertOf('questions');
    expect(
      (await staff.attempt(saveAlert, { ...seen, addresses: 'a@desk.example, sales' })).message,
    ).toContain('“sales”');
    await staff.call(saveAlert, { ...seen, addresses: '' });
    expect(await staff.attempt(saveAlert, seen)).toMatchObject({ code: Code.staleVersion });
    await lone.call(addQuestion, { productId: seal.productId, problem: 'And this?' });
    expect(alerted()).toEqual([]);
  });
});
