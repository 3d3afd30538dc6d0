import { Code } from '../../services/contract/codes';
import { cancelOrder, getOrder, OrderState } from '../../services/contract/trade/orders';
import { checkPay, getPayUrl, PayOutcome, uploadReceipt } from '../../services/contract/trade/payment';
import { PayTarget } from '../../services/contract/trade/pay-target';
import { getProforma } from '../../services/contract/trade/proforma';
import { getStaffPayment } from '../../services/contract/staff/payment';
import * as desk from '../../services/contract/staff/trade';
import { DAY } from '../../services/server/platform/durations';
import { codeOf, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

/** $100 and $60 of freight from the first shop, $200 and $60 from the second. */
async function twoShops() {
  const buyer = await trade.newBuyer();
  const pay = await trade.checkOut(buyer, [
    await trade.newItem(),
    await trade.newItem({ shopId: 2, price: 20_000 }),
  ]);
  const [first, second] = pay.orders.map(({ orderId }) => ({ orderId }));
  return {
    buyer,
    first,
    second,
    reference: pay.transfer.reference,
    both: () => Promise.all([first, second].map((order) => buyer.call(getOrder, order))),
    mail: () => mall.sentMail.filter(({ to }) => to === buyer.account.email),
  };
}
const viaOrder = (order) => ({ ...order, type: PayTarget.checkoutOfOrder });
const twice = (fields) => [fields, fields];

test('any order of a checkout leads to its one transfer, receipt, confirmation and proforma', async () => {
  const { buyer, first, second, reference, both, mail } = await twoShops();
  const whole = { money: 420, transfer: { reference }, orders: [first, second] };
  expect(await buyer.call(checkPay, viaOrder(second))).toMatchObject(whole);
  expect(await staff.call(getStaffPayment, second)).toMatchObject(whole);
  const proforma = { number: `PF-${reference}`, breakdown: { payable: 420 }, consignments: { length: 2 } };
  expect(await buyer.call(getProforma, { ...second, ifCheckout: 1 })).toMatchObject({
    ...proforma,
    transfer: { reference },
  });

  await staff.call(desk.extendDeadline, { ...second, ifCheckout: 1, days: 5 });
  expect((await both()).map(({ time }) => Math.round(time / DAY))).toEqual([35, 35]);

  const receipt = await upload(buyer);
  await buyer.call(uploadReceipt, { ...viaOrder(second), receipt });
  expect(await both()).toMatchObject(twice({ receiptPending: true, deadline: '' }));
  await staff.call(desk.rejectReceipt, { ...first, ifCheckout: 1, reason: 'Unreadable' });
  expect(await both()).toMatchObject(twice({ receiptPending: false }));

  await staff.call(desk.confirmTransfer, { ...second, ifCheckout: 1, money: 420, transactionId: 'B-1' });
  expect(await both()).toMatchObject(twice({ state: OrderState.pendingShipment, transactionId: 'B-1' }));
  expect(await buyer.call(getProforma, { ...first, ifCheckout: 1 })).toMatchObject(proforma);
  expect(await codeOf(staff, desk.confirmTransfer, { ...first, ifCheckout: 1, money: 420 })).toBe(
    Code.orderStateForbids,
  );

  expect(mail().map(({ subject }) => subject)).toEqual([
    `Order ${reference} is placed`,
    `The receipt for order ${reference} was not accepted`,
    `Payment received for order ${reference}`,
  ]);
  expect(mail()[0].text).toMatch(/pay 420\.00 USD by \w+ \d+, \d{4}.* UTC, .*DEMO 0000 0000 USD/);
});

test('calls that name one order alone still act on that order alone', async () => {
  const { buyer, first, second, both } = await twoShops();
  expect((await buyer.call(getPayUrl, first)).money).toBe(160);
  expect((await buyer.call(getProforma, first)).breakdown.payable).toBe(160);
  await staff.call(desk.confirmTransfer, first);
  expect((await buyer.call(checkPay, viaOrder(first))).money).toBe(260);
  await staff.call(desk.confirmTransfer, second);
  expect(await both()).toMatchObject(twice({ state: OrderState.pendingShipment }));
});

test('a receipt for one shop’s part is a transfer of its own, and the rest is asked for once', async () => {
  const { buyer, first, second, both } = await twoShops();
  const receipts = [await upload(buyer), await upload(buyer)];
  await buyer.call(uploadReceipt, { ...first, type: PayTarget.order, receipt: receipts[0] });
  expect(await buyer.call(checkPay, viaOrder(first))).toMatchObject({
    money: 260,
    outcome: PayOutcome.awaitingPayment,
  });
  // The second call is a retry after a lost reply.
  for (const receipt of twice(receipts[1])) await buyer.call(uploadReceipt, { ...viaOrder(first), receipt });
  expect((await both()).map(({ transfer }) => transfer.receipt)).toEqual(receipts);

  expect((await staff.call(getStaffPayment, second)).money).toBe(260);
  await staff.call(desk.confirmTransfer, { ...second, ifCheckout: 1 });
  expect(await both()).toMatchObject([{ receiptPending: true }, { state: OrderState.pendingShipment }]);
});

test('a receipt that was sent meanwhile is neither replaced nor rejected unseen', async () => {
  const { buyer, first, both } = await twoShops();
  const [early, late] = [await upload(buyer), await upload(buyer)];
  const sending = (receipt, seen) => ({ ...viaOrder(first), receipt, seen });
  for (const retried of twice(sending(early, ''))) await buyer.call(uploadReceipt, retried);
  expect(await codeOf(buyer, uploadReceipt, sending(late, ''))).toBe(Code.staleVersion);
  expect(await both()).toMatchObject(twice({ transfer: { receipt: early } }));

  await buyer.call(uploadReceipt, sending(late, early));
  const rejecting = (seen) => ({ ...first, ifCheckout: 1, reason: 'Unreadable', seen });
  expect(await codeOf(staff, desk.rejectReceipt, rejecting(early))).toBe(Code.staleVersion);
  await staff.call(desk.rejectReceipt, rejecting(late));

  // A page that still shows the rejected receipt may send another, since that overwrites nothing.
  await buyer.call(uploadReceipt, sending(early, late));
  expect(await both()).toMatchObject(twice({ transfer: { receipt: early } }));
});

test('staff cannot confirm an amount that a cancellation has changed meanwhile', async () => {
  const { buyer, first, second } = await twoShops();
  await buyer.call(cancelOrder, first);
  expect(await staff.attempt(desk.confirmTransfer, { ...second, ifCheckout: 1, money: 420 })).toMatchObject({
    code: Code.priceChanged,
    message: expect.stringContaining('260.00 USD'),
  });
});

test('another buyer’s order leads nowhere', async () => {
  const { first } = await twoShops();
  expect(await codeOf(await trade.newBuyer(), checkPay, viaOrder(first))).toBe(Code.notFound);
});
