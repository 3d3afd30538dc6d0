import { CanvasType, PC_TERMINAL } from '../../services/contract/content/canvas';
import { sendForm } from '../../services/contract/content/forms';
import { saveCanvas } from '../../services/contract/content/publishing';
import { addQuestion } from '../../services/contract/content/questions';
import { Code } from '../../services/contract/codes';
import { ALERT_QUEUES, getAlerts, saveAlert } from '../../services/contract/staff/alerts';
import { closeOrder, confirmTransfer } from '../../services/contract/staff/trade';
import { submitOrder } from '../../services/contract/trade/checkout';
import { uploadReceipt } from '../../services/contract/trade/payment';
import { PayTarget } from '../../services/contract/trade/pay-target';
import { alertOverdueInvoices } from '../../services/server/api/alerts/alert-queue';
import { transaction } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { announce } from '../../services/server/platform/events';
import { fulfilmentIn, invoicesOf, units } from '../support/fulfilment';
import { quotingBy } from '../support/quotations';
import { settle, submissionOf, tradeIn, tradingMall, upload } from '../support/trade';

const { mall } = await tradingMall();
// The demo's own invoices are long overdue by then, so they alert nobody.
mall.clock.set(new Date('2040-03-31T20:00:00Z'));
const trade = await tradeIn(mall);
const { staff } = trade;
const steps = fulfilmentIn(mall, staff);

const [liner, seal] = [await trade.newItem(), await trade.newItem()];
const company = await steps.companyOnAccount(100_000);
const [{ orderId }] = (
  await company.manager.call(submitOrder, submissionOf(await settle(company.manager, [liner])))
).orders;
await steps.ship(orderId);
const lone = await trade.newBuyer({ workUnit: 'Lone Quarry' });
const paid = await trade.order(lone, [liner], 'paid');

const alertOf = async (queue) => (await staff.call(getAlerts)).find((alert) => alert.queue === queue);
const alerted = () => mall.sentMail.splice(0).filter(({ to }) => to.endsWith('@desk.example'));
const queuesAlerted = () => alerted().map(({ to }) => to.split('@')[0]);
beforeAll(async () => {
  for (const queue of ALERT_QUEUES)
    await staff.call(saveAlert, { ...(await alertOf(queue)), addresses: `${queue}@desk.example` });
});

test('alerts follow an order from queue to queue', async () => {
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

test('alerts tell of a request for a quotation, and not of staff’s own answer', async () => {
  const quoting = quotingBy(staff);
  const quotationId = await quoting.request(lone, [liner], { note: 'By June' });
  await quoting.send(quotationId);
  expect(alerted()).toMatchObject([
    { to: 'quotations@desk.example', text: expect.stringMatching(/quotationId=[^]*By June[^]*1 × /) },
  ]);
});

test('alerts bring a visitor’s form to each address, in the queue’s language', async () => {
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

test('alerts tell once of an invoice that falls overdue', async () => {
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

test('alerts exist only if their cause commits', async () => {
  const event = { type: 'registration.created', data: { buyerUserId: lone.account.id } };
  const failing = () => transaction(() => announce(event).then(() => Promise.reject(new Error('Undone'))));
  await expect(mall.run(failing)).rejects.toThrow('Undone');
  await mall.run(() => transaction(() => announce(event)));
  expect(alerted()).toMatchObject([{ subject: 'Buyer to approve · Lone Quarry' }]);
});

test('a bad address and a stale form are refused, and a blank one stops the alert', async () => {
  const seen = await alertOf('questions');
  expect((await staff.attempt(saveAlert, { ...seen, addresses: 'a@desk.example, sales' })).message).toContain(
    '“sales”',
  );
  await staff.call(saveAlert, { ...seen, addresses: '' });
  expect(await staff.attempt(saveAlert, seen)).toMatchObject({ code: Code.staleVersion });
  await lone.call(addQuestion, { productId: seal.productId, problem: 'And this?' });
  expect(alerted()).toEqual([]);
});
