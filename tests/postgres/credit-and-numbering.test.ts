// Two built servers on one database. A rival's lock holds each race's calls until all of them are under way.
import { Code } from '../../services/contract/codes';
import { recordInvoicePayment } from '../../services/contract/staff/invoices';
import { createShipment } from '../../services/contract/staff/shipments';
import { submitOrder } from '../../services/contract/trade/checkout';
import { getStatement } from '../../services/contract/trade/invoices';
import { rowsOf } from '../support/backups';
import { fulfilmentIn, invoicesOf, paymentOf, shipmentOf, units } from '../support/fulfilment';
import { twoServersOn } from '../support/races';
import { settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { companyOnAccount, setTerms, ship } = fulfilmentIn(mall, trade.staff);
const { database, race } = await twoServersOn(mall);

const codesOf = (replies) => replies.map(({ code }) => code).toSorted((a, b) => Number(a) - Number(b));

test('four colleagues who order at once cannot pass a limit that has room for two', async () => {
  const company = await companyOnAccount();
  const calls = [];
  for (const name of ['A', 'B', 'C', 'D']) {
    const member = await company.newMember(name, 'approver');
    calls.push([member, submitOrder, submissionOf(await settle(member, [await trade.newItem()]))]);
  }
  const { price } = calls[0][2];
  await setTerms(company.companyId, Math.ceil(price * 2.5));

  const replies = await race('select from credit_terms for update', calls);
  expect(codesOf(replies)).toEqual([Code.ok, Code.ok, Code.noCredit, Code.noCredit]);
  expect((await company.manager.call(getStatement)).creditUsed).toBe(price * 2);
});

test('numbers have no gap and no double, although the holder of the series rolls back', async () => {
  const calls = [];
  for (let count = 0; count < 4; count++) {
    const { orderId } = await trade.order(await trade.newBuyer(), [await trade.newItem()], 'paid');
    calls.push([trade.staff, createShipment, shipmentOf(orderId)]);
  }
  const replies = await race('update document_series set last_number = last_number + 1', calls);
  expect(codesOf(replies)).toEqual(calls.map(() => Code.ok));

  for (const prefix of ['INV-EN', 'PL-EN']) {
    const issued = await rowsOf(
      database,
      `select number from issued_documents where number like '${prefix}-%' order by 1`,
    );
    const serials = issued.map(({ number }) => Number(number.split('-').at(-1)));
    expect(serials).toEqual(serials.map((_, index) => index + 1));
    expect(serials.length).toBeGreaterThan(4);
  }
});

test('a shipment or a payment that is sent to both counts once, and rivals cannot ship or pay too much', async () => {
  const [{ manager }, item] = [await companyOnAccount(), await trade.newItem()];
  const { orderId } = await trade.order(manager, [units(item, 10)]);
  const buyerLock = `select from accounts where id = ${manager.account.id} for update`;
  const both = (endpoint, ...sent) =>
    race(
      buyerLock,
      sent.map((params) => [trade.staff, endpoint, params]),
    );

  const shipment = shipmentOf(orderId, [units(item, 3)]);
  const [first, repeated] = await both(createShipment, shipment, shipment);
  expect(repeated).toEqual({ ...first, code: Code.ok });
  const rivals = await both(
    createShipment,
    ...[4, 4].map((number) => shipmentOf(orderId, [units(item, number)])),
  );
  expect(codesOf(rivals)).toEqual([Code.ok, Code.parameterInvalid]);

  const { invoiceId } = await ship(orderId);
  const payment = paymentOf(invoiceId, 50);
  expect(codesOf(await both(recordInvoicePayment, payment, payment))).toEqual([Code.ok, Code.ok]);
  const tooMuch = await both(recordInvoicePayment, paymentOf(invoiceId, 200), paymentOf(invoiceId, 200));
  expect(codesOf(tooMuch)).toEqual([Code.ok, Code.parameterInvalid]);
  expect((await invoicesOf(manager, orderId)).map(({ paid }) => paid)).toEqual([0, 0, 250]);
});
