import { eq, sql } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { toWireDate } from '../../services/contract/dates';
import { getProformaTerms, saveProformaTerms } from '../../services/contract/staff/proforma';
import { closeRest, createShipment, promiseDate } from '../../services/contract/staff/shipments';
import { closeOrder, confirmTransfer, extendDeadline, shipOrder } from '../../services/contract/staff/trade';
import {
  AfterSaleState,
  appeal,
  getAfterSale,
  submitAfterSale,
} from '../../services/contract/trade/after-sale';
import { getDocument } from '../../services/contract/trade/documents';
import {
  cancelOrder,
  confirmReceipt,
  getOrder,
  getTracking,
  OrderState,
} from '../../services/contract/trade/orders';
import { confirmShipment, getFulfilment } from '../../services/contract/trade/shipments';
import { db, transaction } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { products } from '../../services/server/schema/catalogue/products';
import { lockOrder } from '../../services/server/trade/locks';
import { findOrder } from '../../services/server/trade/orders/find';
import { shipOrder as shipLocked } from '../../services/server/trade/workflows/ship';
import { fulfilmentIn, invoicesOf, shipmentOf, units } from '../support/fulfilment';
import { codeOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const { ship, claim, decide, returnGoods, companyOnAccount } = fulfilmentIn(mall, staff);

/** A paid order for 10 liners at $100 and 4 seals at $25. */
async function paidOrder() {
  const buyer = await trade.newBuyer();
  const [liner, seal] = [await trade.newItem(), await trade.newItem({ price: 2500 })];
  const order = await trade.order(buyer, [units(liner, 10), units(seal, 4)], 'paid');
  const { orderId } = order;
  const read = () => buyer.call(getOrder, { orderId });
  const progress = () => buyer.call(getFulfilment, { orderId });
  const outstanding = async () => (await progress()).skus.map((line) => line.outstandingNumber);
  return { buyer, liner, seal, order, orderId, read, progress, outstanding };
}

const serial = (number: string) => Number(number.split('-').at(-1));

test('an order ships in parts, each with its tracking, packing list and settled invoice', async () => {
  const { buyer, liner, order, orderId, read, progress, outstanding } = await paidOrder();
  const first = await ship(orderId, [units(liner, 3)]);
  expect(await read()).toMatchObject({ state: OrderState.pendingShipment, partShipped: true });
  expect(await outstanding()).toEqual([7, 4]);
  expect(mall.sentMail.at(-1).subject).toBe(`Part of order ${order.orderFormid} has shipped`);
  const list = await buyer.call(getDocument, { kind: 'packingList', id: first.shipmentId });
  expect(list.consignments[0].skus).toMatchObject([
    { number: 3, orderedNumber: 10, outstandingNumber: 7, price: 0 },
  ]);

  // The released call ships the rest.
  await staff.call(shipOrder, { orderId, express: 3, deliverFormid: 'REST' });
  expect(await read()).toMatchObject({
    state: OrderState.pendingReceipt,
    partShipped: false,
    deliverFormid: 'REST',
  });
  const { shipments } = await progress();
  expect(shipments.map(({ skus }) => skus.map(({ number }) => number))).toEqual([[3], [7, 4]]);
  expect(await buyer.call(getTracking, { deliverFormid: shipments[0].deliverFormid })).toHaveLength(2);

  const invoices = await invoicesOf(buyer, orderId);
  expect(invoices).toMatchObject([1, 2].map(() => ({ status: 'settled', balance: 0, dueTime: '' })));
  expect(invoices[0].total + invoices[1].total).toBeCloseTo(order.payable, 5);
});

test('too much, nothing, a foreign line and a forbidden state are refused, and use no number', async () => {
  const { buyer, liner, seal, orderId, outstanding } = await paidOrder();
  const before = await ship(orderId, [units(liner, 8)]);
  const unpaid = await trade.order(buyer, [liner]);
  const refusal = async (params) => (await staff.attempt(createShipment, params)).message;

  expect(await refusal(shipmentOf(orderId, [units(seal, 1), units(liner, 3)]))).toMatch(
    /Cannot ship 3 of .* is 2\./,
  );
  expect(await refusal(shipmentOf(orderId, [units(liner, 2), units(liner, 1)]))).toMatch(/Cannot ship 3/);
  expect(await refusal(shipmentOf(orderId, [units(liner, 0)]))).toMatch(/at least one line/);
  expect(await refusal(shipmentOf(orderId, [units(await trade.newItem(), 1)]))).toMatch(
    /not part of the order/,
  );
  expect(await codeOf(staff, createShipment, shipmentOf(orderId, [units(liner, 0.5)]))).toBe(
    Code.parameterInvalid,
  );
  expect(await codeOf(staff, createShipment, { ...shipmentOf(orderId), deliverFormid: '' })).toBe(
    Code.parameterMissing,
  );
  expect(await codeOf(staff, createShipment, shipmentOf(unpaid.orderId))).toBe(Code.orderStateForbids);
  expect(await codeOf(buyer, cancelOrder, { orderId })).toBe(Code.orderStateForbids);
  expect(await codeOf(buyer, confirmReceipt, { orderId })).toBe(Code.orderStateForbids);
  expect(await codeOf(staff, closeOrder, { orderId, reason: 'x' })).toBe(Code.orderStateForbids);

  const failsAfterIssuing = () =>
    transaction(async () => {
      await shipLocked(await lockOrder(await findOrder(orderId)), { carrierId: 3, trackingNumber: 'X' });
      throw new Error('Rolled back');
    });
  await expect(mall.run(failsAfterIssuing)).rejects.toThrow('Rolled back');

  expect(await outstanding()).toEqual([2, 4]);
  const after = await ship(orderId);
  expect(serial(after.invoiceNumber)).toBe(serial(before.invoiceNumber) + 1);
  expect(serial(after.packingListNumber)).toBe(serial(before.packingListNumber) + 1);
});

test('a repeated key gives the same shipment, even the last, and is refused with other details', async () => {
  const { liner, orderId, progress } = await paidOrder();
  for (const sent of [shipmentOf(orderId, [units(liner, 2)]), shipmentOf(orderId)]) {
    const made = await staff.call(createShipment, sent);
    const mails = mall.sentMail.length;
    expect(await staff.call(createShipment, sent)).toEqual(made);
    expect(mall.sentMail).toHaveLength(mails);
    expect(await codeOf(staff, createShipment, { ...sent, skus: [units(liner, 1)] })).toBe(Code.keyReused);
    expect(await codeOf(staff, createShipment, { ...sent, deliverFormid: 'OTHER' })).toBe(Code.keyReused);
  }
  expect((await progress()).shipments).toHaveLength(2);
});

test('a part that two people enter from forms opened at the same time ships once', async () => {
  const { liner, orderId, progress } = await paidOrder();
  const [{ outstandingNumber }] = (await progress()).skus;
  const [mine, theirs] = [1, 2].map(() => shipmentOf(orderId, [{ ...units(liner, 1), outstandingNumber }]));
  const made = await staff.call(createShipment, mine);
  expect(await staff.attempt(createShipment, theirs)).toMatchObject({
    code: Code.staleVersion,
    message: expect.stringContaining('meanwhile'),
  });
  expect(await staff.call(createShipment, mine)).toEqual(made);
  expect((await progress()).shipments).toHaveLength(1);
});

test('a claim is for shipped units or for outstanding ones, and only the second kind holds up shipping', async () => {
  const { buyer, liner, seal, orderId, outstanding } = await paidOrder();
  await ship(orderId, [units(liner, 3)]);
  const sent = { orderId, afterType: 2, goodsState: 1, returnReason: 'x' };
  expect((await buyer.attempt(submitAfterSale, { ...sent, skus: [units(liner, 4)] })).message).toContain('3');
  expect(await codeOf(buyer, submitAfterSale, { ...sent, skus: [units(seal, 1)] })).toBe(
    Code.afterSaleStateForbids,
  );

  const lost = await claim(buyer, orderId, [units(liner, 1)], { ifShipped: 1 });
  await ship(orderId, [units(seal, 1)]);
  await decide(lost);
  expect([await outstanding(), await trade.stockOf(liner)]).toEqual([[7, 3], 90]);

  const unwanted = await claim(buyer, orderId, [units(liner, 5)]);
  expect(await codeOf(staff, createShipment, shipmentOf(orderId))).toBe(Code.orderStateForbids);
  await decide(unwanted);
  expect([await outstanding(), await trade.stockOf(liner)]).toEqual([[2, 3], 95]);
  expect((await invoicesOf(buyer, orderId)).map(({ status }) => status)).toEqual([
    'settled',
    'settled',
    'creditNote',
  ]);
});

test('a rejected claim closes when some of its units ship, and can still be appealed when all do', async () => {
  const { buyer, liner, seal, orderId } = await paidOrder();
  const [onLiners, onSeals] = [
    await claim(buyer, orderId, [units(liner, 8)]),
    await claim(buyer, orderId, [units(seal, 2)]),
  ];
  for (const afterId of [onLiners, onSeals]) await decide(afterId, 'reject');
  await ship(orderId, [units(liner, 5), units(seal, 2)]);
  expect((await buyer.call(getAfterSale, { afterId: onLiners })).afterState).toBe(AfterSaleState.closed);

  await ship(orderId);
  await buyer.call(appeal, { afterId: onSeals, reason: 'x' });
  await decide(onSeals);
  expect(await trade.stockOf(seal)).toBe(96);
  expect((await invoicesOf(buyer, orderId)).at(-1).status).toBe('creditNote');
});

test('closing the rest returns its stock and money, and ends an order whose shipments have arrived', async () => {
  const { buyer, liner, seal, order, orderId, read, progress } = await paidOrder();
  expect((await staff.attempt(closeRest, { orderId, reason: 'x' })).message).toMatch(
    /Nothing .* has shipped/,
  );
  const { shipmentId } = await ship(orderId, [units(liner, 6)]);
  await buyer.call(confirmShipment, { shipmentId });
  await staff.call(closeRest, { orderId, reason: 'The pattern is withdrawn' });

  const [invoice] = await invoicesOf(buyer, orderId);
  const closed = await read();
  expect(closed.state).toBe(OrderState.done);
  expect(closed.refundDue).toBeCloseTo(order.payable - invoice.total, 5);
  expect([await trade.stockOf(liner), await trade.stockOf(seal)]).toEqual([94, 100]);
  expect((await progress()).skus).toMatchObject([
    { shippedNumber: 6, cancelledNumber: 4 },
    { cancelledNumber: 4 },
  ]);
  expect(mall.sentMail.at(-1).text).toContain('It will be refunded. The pattern is withdrawn');
  const confirmation = await buyer.call(getDocument, { kind: 'confirmation', id: orderId });
  expect(confirmation.consignments[0].skus[0]).toMatchObject({
    number: 10,
    note: 'Cancelled after ordering: 4',
  });
  expect(confirmation.notes).toEqual([expect.stringContaining('will not be shipped or invoiced')]);
  expect(await codeOf(staff, closeRest, { orderId, reason: 'x' })).toBe(Code.orderStateForbids);
});

test('a promised date follows the lead time from payment, until staff change it', async () => {
  const buyer = await trade.newBuyer();
  const [made, stocked] = [await trade.newItem({ stock: 0, leadTimeDays: 40 }), await trade.newItem()];
  const { orderId } = await trade.order(buyer, [made, stocked]);
  const promised = async () =>
    (await buyer.call(getFulfilment, { orderId })).skus.map((line) => line.promisedDate);
  const inDays = (days: number) => toWireDate(mall.clock.now().getTime() + days * DAY).slice(0, 10);
  expect(await promised()).toEqual(['', '']);
  await staff.call(confirmTransfer, { orderId });
  expect(await promised()).toEqual([inDays(40), '']);

  const sent = {
    orderId,
    promisedDate: inDays(55),
    skuIds: [made.skuId],
    seen: (await buyer.call(getFulfilment, { orderId })).skus,
    reason: 'A casting failed its test',
  };
  const mails = mall.sentMail.length;
  await staff.call(promiseDate, sent);
  await staff.call(promiseDate, sent);
  expect(await codeOf(staff, promiseDate, { ...sent, promisedDate: inDays(60) })).toBe(Code.staleVersion);
  expect(await promised()).toEqual([inDays(55), '']);
  expect(mall.sentMail.slice(mails)).toMatchObject([{ text: expect.stringContaining(sent.reason) }]);
  for (const promisedDate of [inDays(-3), '2099-02-30', 'soon']) {
    expect(await codeOf(staff, promiseDate, { orderId, promisedDate })).toBe(Code.parameterInvalid);
  }
  await ship(orderId, [units(made, 1)]);
  expect(await codeOf(staff, promiseDate, sent)).toBe(Code.notFound);
});

test('an issued document stays as it is, whatever changes later, and the database refuses to alter it', async () => {
  const [company, item] = [await companyOnAccount(), await trade.newItem()];
  const { orderId } = await trade.order(company.manager, [units(item, 3)]);
  const { shipmentId, invoiceId } = await ship(orderId);
  await returnGoods(company.manager, orderId, [units(item, 1)]);
  const [invoice, creditNote] = await invoicesOf(company.manager, orderId);
  const ids = { packingList: shipmentId, invoice: invoiceId, creditNote: creditNote.invoiceId };
  const read = () =>
    Promise.all(Object.entries(ids).map(([kind, id]) => company.payables.call(getDocument, { kind, id })));
  const issued = await read();
  expect(issued[1]).toMatchObject({
    buyer: { legalName: 'Test Mining' },
    transfer: { reference: invoice.number },
  });
  expect(issued[2]).toMatchObject({ invoiceNumber: invoice.number, breakdown: { payable: 100, freight: 0 } });

  await company.update({ name: 'Renamed', taxId: 'NEW' });
  for (const terms of await staff.call(getProformaTerms))
    await staff.call(saveProformaTerms, { ...terms, legalName: 'Sold' });
  await mall.run(() =>
    db()
      .update(products)
      .set({ name: { en: 'Other' } })
      .where(eq(products.id, item.productId)),
  );
  expect(await read()).toEqual(issued);

  for (const change of [
    `update issued_documents set content = '{}'`,
    'update invoices set total = total + 1',
    'delete from invoices',
  ]) {
    await expect(mall.run(() => db().execute(sql.raw(change)))).rejects.toMatchObject({
      cause: { message: expect.stringContaining('cannot be changed') },
    });
  }
});

test('each shipment counts as received in its own time, and the order with the last', async () => {
  const { buyer, liner, orderId, read, progress } = await paidOrder();
  const pass = async (days: number) => {
    mall.clock.advance(days * DAY);
    await mall.runJobs();
    const reader = await mall.as(buyer.account.email);
    return (await reader.call(getFulfilment, { orderId })).shipments.map(
      ({ receiveTime }) => receiveTime !== '',
    );
  };
  const signedInStaff = () => mall.as('staff@example.com');
  await ship(orderId, [units(liner, 3)]);
  await staff.call(extendDeadline, { orderId, days: 10 });
  expect((await read()).deadline).toBe('');
  expect((await progress()).shipments[0].deadline).not.toBe('');

  expect(await pass(95)).toEqual([false]);
  await (await signedInStaff()).call(createShipment, shipmentOf(orderId));
  expect(await pass(6)).toEqual([true, false]);
  expect(await pass(85)).toEqual([true, true]);
  expect((await mall.run(() => findOrder(orderId))).state).toBe(OrderState.done);
});
