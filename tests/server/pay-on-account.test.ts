import { Code } from '../../services/contract/codes';
import { fromWireDate } from '../../services/contract/dates';
import { getUser } from '../../services/contract/people/user';
import * as api from '../../services/contract/staff/invoices';
import { closeRest } from '../../services/contract/staff/shipments';
import { confirmTransfer } from '../../services/contract/staff/trade';
import { AfterSaleState, getAfterSale } from '../../services/contract/trade/after-sale';
import { getGroupSettlement, submitOrder } from '../../services/contract/trade/checkout';
import { getDocument } from '../../services/contract/trade/documents';
import { getInvoices, getStatement } from '../../services/contract/trade/invoices';
import {
  cancelOrder,
  confirmReceipt,
  deleteOrder,
  getOrder,
  OrderState,
  RefundState,
} from '../../services/contract/trade/orders';
import { demoPay, PayOutcome } from '../../services/contract/trade/payment';
import { getProforma } from '../../services/contract/trade/proforma';
import { findMarket } from '../../services/server/people/markets/markets';
import { DAY, MINUTE } from '../../services/server/platform/durations';
import { fulfilmentIn, invoicesOf, paymentOf, units } from '../support/fulfilment';
import { setTax } from '../support/pricing';
import { accept, quotingBy, withCustom } from '../support/quotations';
import { codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const { companyOnAccount, setTerms, ship, pay, claim, decide, returnGoods } = fulfilmentIn(mall, staff);

const creditUsed = async (buyer) => (await buyer.call(getStatement)).creditUsed;
const submit = async (buyer, items, more = {}) =>
  buyer.attempt(submitOrder, { ...submissionOf(await settle(buyer, items)), ...more });

/** An order on account for 10 parts at $100, and their freight. */
async function orderOnAccount(creditLimit?: number) {
  const [company, item] = [await companyOnAccount(creditLimit), await trade.newItem()];
  const buyer = company.manager;
  const order = await trade.order(buyer, [units(item, 10)]);
  const { orderId } = order;
  return { company, buyer, item, order, orderId, read: () => buyer.call(getOrder, { orderId }) };
}

test('the demo company has an invoice in each status, and an order half shipped', async () => {
  const payables = await mall.as('payables@example.com');
  const { list } = await payables.call(getInvoices);
  expect(new Set(list.map(({ status }) => status))).toEqual(
    new Set(['open', 'due', 'overdue', 'settled', 'creditNote']),
  );
  const { orderId } = list.find(({ status }) => status === 'open');
  expect((await payables.call(getOrder, { orderId })).partShipped).toBe(true);
  expect((await payables.call(getStatement)).creditLeft).toBeGreaterThan(10_000);
});

test('an order on account is ready to ship, and is never treated as paid', async () => {
  const [{ manager: buyer }, item] = [await companyOnAccount(), await trade.newItem()];
  const bill = await trade.checkOut(buyer, [units(item, 10)]);
  const [{ orderId }] = bill.orders;
  expect(bill).toMatchObject({ outcome: PayOutcome.onAccount, code: '', payDeadline: '' });
  expect(mall.sentMail.at(-1).text).toContain('payable within 30 days');
  const order = await buyer.call(getOrder, { orderId });
  expect(order).toMatchObject({
    state: OrderState.pendingShipment,
    paymentState: 0,
    termsDays: 30,
    deadline: '',
  });
  expect(await creditUsed(buyer)).toBe(order.payable);
  expect((await buyer.call(getProforma, { orderId, ifCheckout: 1 })).breakdown.payable).toBe(order.payable);
  expect(await codeOf(buyer, demoPay, { orderId, type: 2 })).toBe(Code.orderStateForbids);
  expect(await codeOf(staff, confirmTransfer, { orderId })).toBe(Code.orderStateForbids);

  await buyer.call(cancelOrder, { orderId });
  expect(await buyer.call(getOrder, { orderId })).toMatchObject({
    refundState: RefundState.none,
    refundDue: 0,
  });
  expect([await creditUsed(buyer), await trade.stockOf(item)]).toEqual([0, 100]);
});

test('the limit holds to the cent, and a buyer who reaches it can still pay in advance', async () => {
  const { company, buyer, item, order } = await orderOnAccount();
  const items = [units(item, 10)];
  await setTerms(company.companyId, (Math.round(order.payable * 200) - 1) / 100);
  expect(await submit(company.requester, items)).toMatchObject({
    code: Code.noCredit,
    message: expect.stringContaining('USD'),
  });
  expect(await trade.stockOf(item)).toBe(90);
  expect((await submit(buyer, items, { onAccount: 0 })).data.outcome).toBe(PayOutcome.awaitingPayment);

  await setTerms(company.companyId, order.payable * 2);
  expect((await submit(company.requester, items)).data.outcome).toBe(PayOutcome.onAccount);
  expect((await buyer.call(getStatement)).creditLeft).toBe(0);
});

test('lowered, withdrawn or lapsed terms stop new orders, and leave placed ones as agreed', async () => {
  const { company, buyer, item, order, orderId } = await orderOnAccount();
  const { companyId } = company;
  const [{ revision }] = (await staff.call(api.getCreditTerms, { companyId })).list;
  await setTerms(companyId, 5, { termsDays: 7, revision });
  expect(await buyer.call(getStatement)).toMatchObject({ creditUsed: order.payable, creditLeft: 0 });
  await expect(setTerms(companyId, 9, { revision })).rejects.toThrow(Code.staleVersion);
  await expect(setTerms(companyId, 9.001)).rejects.toThrow('too many decimals');

  await setTerms(companyId, 10_000, { active: false });
  expect((await submit(buyer, [item], { onAccount: 1 })).code).toBe(Code.noCredit);
  expect((await submit(buyer, [item])).data.outcome).toBe(PayOutcome.awaitingPayment);
  await ship(orderId);
  const [{ createTime, dueTime }] = await invoicesOf(buyer, orderId);
  expect(Math.round((Date.parse(dueTime) - Date.parse(createTime)) / DAY)).toBe(30);
  expect(await buyer.call(getStatement)).toMatchObject({ termsDays: 0, balances: [{ open: order.payable }] });

  await setTerms(companyId, 10_000);
  await company.update({ marketId: (await mall.run(() => findMarket('zh'))).id });
  expect((await staff.call(api.getCreditTerms, { companyId })).list).toMatchObject([
    { active: false, creditLimit: 0 },
  ]);
});

test('a group order, and that of a buyer with no company, cannot go on account', async () => {
  const [{ manager }, item] = [await companyOnAccount(), await trade.newItem()];
  expect((await submit(await trade.newBuyer(), [item], { onAccount: 1 })).code).toBe(Code.noCredit);
  const shopGroupWorkId = await trade.newCampaign(item, { kind: 'groupBuy', groupSize: 2, groupHours: 24 });
  const entry = { ...item, type: 1, number: 1, shopGroupWorkId };
  const sent = { ...submissionOf(await manager.call(getGroupSettlement, entry)), ...entry };
  expect(await codeOf(manager, submitOrder, { ...sent, onAccount: 1 })).toBe(Code.noCredit);
  expect((await manager.call(submitOrder, sent)).outcome).toBe(PayOutcome.awaitingPayment);
});

test('an unshipped order on account loses a coupon whose threshold a cancellation undercuts', async () => {
  const { manager: buyer } = await companyOnAccount();
  await trade.giveCoupon(buyer, 2000, { thresholds: { en: 15_000 } });
  const { orders } = await trade.checkOut(buyer, [await trade.newItem(), await trade.newItem({ shopId: 2 })]);
  await buyer.call(cancelOrder, orders[0]);
  const kept = await buyer.call(getOrder, orders[1]);
  expect(kept.payable).toBe(orders[1].price + 10);
  expect(await creditUsed(buyer)).toBe(kept.payable);
});

test('payments may be partial, are safe to repeat, and never pass the balance', async () => {
  const { company, buyer, order, orderId } = await orderOnAccount();
  const { invoiceId, invoiceNumber } = await ship(orderId);
  expect(mall.sentMail.findLast(({ subject }) => subject.includes(invoiceNumber)).to).toBe(
    company.payables.account.email,
  );
  const sent = { ...paymentOf(invoiceId, 400), reference: 'BANK-1', balance: order.payable };
  const recorded = await staff.call(api.recordInvoicePayment, sent);
  expect(await staff.call(api.recordInvoicePayment, sent)).toEqual(recorded);
  expect(recorded.balance).toBeCloseTo(order.payable - 400, 5);

  const refusal = async (changes) =>
    (await staff.attempt(api.recordInvoicePayment, { ...paymentOf(invoiceId, 1), ...changes })).message;
  expect(await refusal({ ...sent, money: 401 })).toMatch(/already recorded/);
  expect(await refusal({ reference: 'BANK-1' })).toMatch(/already has a payment/);
  expect(await refusal({ money: recorded.balance + 1 })).toContain(`Only ${recorded.balance.toFixed(2)} USD`);
  expect(await refusal({ balance: order.payable })).toContain(
    `changed to ${recorded.balance.toFixed(2)} USD`,
  );
  expect(await refusal({ money: 0 })).toMatch(/more than 0/);
  expect(await refusal({ money: 1.005 })).toMatch(/too many decimals/);
  expect(await refusal({ receiveTime: '2999-01-01' })).toMatch(/future/);
  expect(await refusal({ receiveTime: '2020-02-30' })).toContain('receiveTime');
  expect(await creditUsed(buyer)).toBe(recorded.balance);

  await pay(invoiceId, recorded.balance);
  expect(await refusal({})).toMatch(/Nothing is owed/);
  expect(await creditUsed(buyer)).toBe(0);
  expect((await staff.call(api.getStaffInvoices, { search: 'bank-1' })).list).toMatchObject([
    { invoiceId, status: 'settled' },
  ]);
});

test('points and the paid mark wait for the money, and go back with a wrong entry', async () => {
  const { buyer, order, orderId, read } = await orderOnAccount();
  const standing = async () => [
    (await read()).paymentState,
    (await buyer.call(getUser)).growth,
    await creditUsed(buyer),
  ];
  const { invoiceId } = await ship(orderId);
  await buyer.call(confirmReceipt, { orderId });
  expect(await standing()).toEqual([0, 0, order.payable]);
  expect(await codeOf(buyer, deleteOrder, { orderId })).toBe(Code.orderStateForbids);

  const { paymentId } = await pay(invoiceId, order.payable);
  expect(await standing()).toEqual([1, 100, 0]);
  await staff.call(api.reversePayment, { paymentId, reason: 'Another customer’s money' });
  await staff.call(api.reversePayment, { paymentId, reason: 'Again' });
  expect(await standing()).toEqual([0, 0, order.payable]);
  expect((await invoicesOf(buyer, orderId))[0].payments).toMatchObject([
    { reverseReason: 'Another customer’s money' },
  ]);
});

test('a return comes off an unpaid invoice, and only money that was paid goes back', async () => {
  const { buyer, item, order, orderId, read } = await orderOnAccount();
  const { invoiceId } = await ship(orderId);
  const early = await returnGoods(buyer, orderId, [units(item, 2)]);
  expect(early).toMatchObject({ afterState: AfterSaleState.refunded, price: 200, setOff: 200 });
  expect(mall.sentMail.at(-1).text).toContain('taken off what your company owes');

  const { paymentId } = await pay(invoiceId, (Math.round(order.payable * 100) - 23_000) / 100);
  const late = await returnGoods(buyer, orderId, [units(item, 1)]);
  expect(late).toMatchObject({ afterState: AfterSaleState.refunding, price: 100, setOff: 30 });
  expect(await read()).toMatchObject({ paymentState: 1, setOff: 230, refundDue: 70, refundPaid: 0 });

  // The money never came after all, so the refund that is still unsent is set off too.
  await staff.call(api.reversePayment, { paymentId, reason: 'Bounced' });
  expect(await buyer.call(getAfterSale, late)).toMatchObject({
    afterState: AfterSaleState.refunded,
    setOff: 100,
  });
  expect(await read()).toMatchObject({ paymentState: 0, setOff: 300, refundDue: 0 });
  expect(await creditUsed(buyer)).toBeCloseTo(order.payable - 300, 5);
});

test('a quoted order is invoiced and credited at its own prices and tax, whatever the rate becomes', async () => {
  const { manager: buyer } = await companyOnAccount(10_000, { market: 'fr' });
  const { marketId } = buyer.account;
  await setTax(staff, marketId, { percent: 20, included: false });
  const quotation = await quotingBy(staff).quote(buyer, [await trade.newItem()], withCustom({ number: 3 }));
  const [{ orderId, skus, payable }] = await accept(buyer, quotation);
  const frame = skus.find(({ productName }) => productName === 'Base frame');

  await setTax(staff, marketId, { percent: 7, included: true });
  await ship(orderId, [units(frame, 2)]);
  await setTax(staff, marketId);
  await returnGoods(buyer, orderId, [units(frame, 1)]);
  await ship(orderId);

  const [first, creditNote, last] = await invoicesOf(buyer, orderId);
  expect(first.total + last.total).toBeCloseTo(payable, 5);
  expect(await buyer.call(getDocument, { kind: 'creditNote', id: creditNote.invoiceId })).toMatchObject({
    tax: { percent: 20, amount: 100 },
    breakdown: { goods: 500, payable: 600 },
  });
  expect(await creditUsed(buyer)).toBeCloseTo(payable - 600, 5);
});

test('cancelled units free their credit, and are neither invoiced nor refunded', async () => {
  const { buyer, item, orderId, read } = await orderOnAccount();
  await decide(await claim(buyer, orderId, [units(item, 2)]));
  const { invoiceId } = await ship(orderId, [units(item, 3)]);
  const [{ total }] = await invoicesOf(buyer, orderId);
  await pay(invoiceId, total);
  expect((await read()).paymentState).toBe(0);

  await staff.call(closeRest, { orderId, reason: 'No more stock' });
  expect(await read()).toMatchObject({
    state: OrderState.pendingReceipt,
    paymentState: 1,
    refundDue: 0,
    refundPaid: 0,
  });
  expect([await creditUsed(buyer), (await invoicesOf(buyer, orderId)).length]).toEqual([0, 1]);
});

test('an invoice is open, then due, then overdue, in its row, its tab and the statement', async () => {
  const { buyer, order, orderId } = await orderOnAccount();
  await ship(orderId);
  const [{ dueTime }] = await invoicesOf(buyer, orderId);
  const due = fromWireDate(dueTime);
  const endOfPrintedDay = Date.parse(`${dueTime.slice(0, 10)}T24:00-12:00`);
  for (const [time, status] of [
    [due - 7.1 * DAY, 'open'],
    [due - 6.9 * DAY, 'due'],
    [endOfPrintedDay - MINUTE, 'due'],
    [endOfPrintedDay, 'overdue'],
  ]) {
    mall.clock.set(new Date(time));
    const reader = await mall.as(buyer.account.email);
    expect((await reader.call(getInvoices, { status })).list).toMatchObject([{ status }]);
    expect((await reader.call(getStatement)).balances).toMatchObject([
      { open: 0, due: 0, overdue: 0, [status]: order.payable },
    ]);
  }
});
