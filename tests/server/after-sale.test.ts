import * as api from '../../services/contract/trade/after-sale';
import {
  AfterSaleState as State,
  AfterSaleTab,
  AfterSaleType,
} from '../../services/contract/trade/after-sale';
import { Code } from '../../services/contract/codes';
import {
  cancelOrder,
  CloseReason,
  confirmReceipt,
  deleteOrder,
  getOrder,
  getTracking,
  OrderState,
} from '../../services/contract/trade/orders';
import { demoPay } from '../../services/contract/trade/payment';
import {
  confirmRefund,
  decideAfterSale,
  getStaffAfterSales,
  shipOrder,
} from '../../services/contract/staff/trade';
import { DAY } from '../../services/server/platform/durations';
import { codeOf, settle, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

/** Three units at 100.00, less a coupon of 10.00, plus 60.00 of freight. */
async function purchase(stage) {
  const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
  await trade.giveCoupon(buyer, 1000);
  const { orderId } = await trade.order(buyer, [{ ...item, number: 3 }], stage);
  const application = (number, more = {}) => ({
    orderId,
    afterType: AfterSaleType.refundOnly,
    goodsState: 1,
    skus: [{ skuId: item.skuId, number }],
    returnReason: 'Damaged',
    ...more,
  });
  async function apply(number, more) {
    const { afterId } = await buyer.call(api.submitAfterSale, application(number, more));
    return {
      afterId,
      read: () => buyer.call(api.getAfterSale, { afterId }),
      decide: (decision, reason) => codeOf(staff, decideAfterSale, { afterId, decision, reason }),
    };
  }
  return { buyer, item, orderId, application, apply, order: () => buyer.call(getOrder, { orderId }) };
}

test('a return goes from the application to the refund, at the server’s amount', async () => {
  const { buyer, item, orderId, application, apply } = await purchase('done');
  const image = await upload(buyer);
  expect(await buyer.call(api.getRefundQuote, application(1))).toMatchObject({
    goods: 96.66,
    freight: 0,
    tax: expect.objectContaining({ amount: 0 }),
    price: 96.66,
  });
  const claim = await apply(1, {
    afterType: AfterSaleType.returnAndRefund,
    price: 9999,
    image,
    explain: 'Cracked',
  });
  expect(await claim.read()).toMatchObject({
    price: 96.66,
    images: [image],
    explain: 'Cracked',
    skus: [{ number: 1 }],
  });
  expect(await buyer.call(api.getRefundableLines, { orderId })).toEqual([]);
  expect((await staff.call(getStaffAfterSales, { state: AfterSaleTab.inProgress })).list[0]).toMatchObject({
    afterId: claim.afterId,
    decisions: ['approve', 'reject'],
  });

  const shipment = { afterId: claim.afterId, express: 4, deliverFormid: 'R1' };
  expect(await codeOf(buyer, api.sendReturn, shipment)).toBe(Code.afterSaleStateForbids);
  await claim.decide('approve');
  expect(await claim.decide('refundPaid')).toBe(Code.afterSaleStateForbids);
  await buyer.call(api.sendReturn, shipment);
  expect(await codeOf(buyer, api.withdrawReturn, claim)).toBe(Code.afterSaleStateForbids);
  await claim.decide('acceptGoods');
  await claim.decide('refundFailed', 'The account is closed');
  await claim.decide('refundPaid');

  const { afterState, expressName, afterHistory } = await claim.read();
  expect([afterState, expressName, afterHistory.length, afterHistory[0].title]).toEqual([
    State.refunded,
    'FedEx',
    6,
    'Refund paid',
  ]);
  expect((await buyer.call(api.getAfterSales, { state: AfterSaleTab.done })).total).toBe(1);
  expect(await trade.stockOf(item)).toBe(97);
});

test('refunding all of an unshipped order returns its freight, stock and coupon, and closes it', async () => {
  const { buyer, item, orderId, apply, order } = await purchase('placed');
  await buyer.call(demoPay, { orderId, type: 2 });
  const claim = await apply(3);
  expect(await codeOf(staff, shipOrder, { orderId, express: 3, deliverFormid: 'x' })).toBe(
    Code.orderStateForbids,
  );
  const codes = await Promise.all([claim.decide('approve'), claim.decide('approve')]);
  expect(new Set(codes)).toEqual(new Set([Code.ok, Code.afterSaleStateForbids]));
  expect(await claim.read()).toMatchObject({ afterState: State.refunded, price: 350, goodsState: 0 });
  expect(await order()).toMatchObject({ state: OrderState.closed, closeReason: CloseReason.refunded });
  expect(await trade.stockOf(item)).toBe(100);
  expect((await settle(buyer, [item])).breakdown.platformCoupon).toBe(10);
});

test('nothing is refunded twice: not by a second claim, a cancellation or a late appeal', async () => {
  const partly = await purchase('paid');
  const twice = [1, 1].map((number) => partly.buyer.attempt(api.submitAfterSale, partly.application(number)));
  const replies = await Promise.all(twice);
  const [{ data }, ...others] = replies.filter(({ code }) => code === Code.ok);
  expect(replies.find(({ code }) => code !== Code.ok).errorData).toEqual(data);
  expect(others).toEqual([]);
  await staff.call(decideAfterSale, { ...data, decision: 'approve' });
  expect(await codeOf(partly.buyer, cancelOrder, partly)).toBe(Code.orderStateForbids);
  expect(await partly.order()).toMatchObject({
    state: OrderState.pendingShipment,
    skus: [{ refundedNumber: 1 }],
  });
  expect(await trade.stockOf(partly.item)).toBe(98);

  const { buyer, orderId, apply } = await purchase('paid');
  const claim = await apply(3);
  await claim.decide('reject', 'Already cast');
  await buyer.call(cancelOrder, { orderId });
  expect(await codeOf(buyer, api.appeal, { ...claim, reason: 'x' })).toBe(Code.orderStateForbids);
});

test('a line is refunded a few units at a time, and the refunds add up to what was paid', async () => {
  const { buyer, orderId, application, apply, order } = await purchase('paid');
  const first = await apply(1);
  await first.decide('approve');
  expect(await order()).toMatchObject({
    refundDue: 116.66,
    refundPaid: 0,
    skus: [{ number: 3, refundedNumber: 1, claimableNumber: 2, ifAfter: 1 }],
  });
  expect(await buyer.call(api.getRefundableLines, { orderId })).toMatchObject([
    { number: 2, total: 200, actualPrice: 193.34 },
  ]);
  expect(await buyer.attempt(api.submitAfterSale, application(3))).toMatchObject({
    message: 'At most 2 of this item can still be claimed',
  });

  // A rejected claim holds its unit for an appeal, and gives it back when it is withdrawn.
  const rejected = await apply(1);
  await rejected.decide('reject', 'Already cast');
  const second = await apply(1);
  await second.decide('approve');
  expect((await order()).skus).toMatchObject([{ claimableNumber: 0, ifAfter: 0 }]);
  await buyer.call(api.withdrawRefund, rejected);
  const third = await apply(1);
  await third.decide('approve');

  for (const claim of [first, second, third]) await claim.decide('refundPaid');
  expect(await Promise.all([first, second, third].map(({ read }) => read()))).toMatchObject([
    { goods: 96.66, freight: 20, price: 116.66 },
    { goods: 96.67, freight: 20, price: 116.67 },
    { goods: 96.67, freight: 20, price: 116.67 },
  ]);
  expect(await order()).toMatchObject({
    state: OrderState.closed,
    price: 350,
    refundDue: 0,
    refundPaid: 350,
  });
});

test('units that were received forfeit their own share of the freight, and no more', async () => {
  const { buyer, item, apply, order } = await purchase('shipped');
  await (await apply(1, { goodsState: 1 })).decide('approve');
  const lost = await apply(2, { goodsState: 0 });
  await lost.decide('approve');
  expect(await lost.read()).toMatchObject({ goods: 193.34, freight: 40 });
  expect(await order()).toMatchObject({ state: OrderState.closed, refundDue: 330 });
  expect((await settle(buyer, [item])).breakdown.platformCoupon).toBe(0);
});

test('an order cannot be deleted while a claim is open or a refund is owed', async () => {
  const done = await purchase('done');
  const claim = await done.apply(1);
  for (const decision of ['approve', 'refundFailed', 'refundPaid']) {
    expect(await codeOf(done.buyer, deleteOrder, done)).toBe(Code.orderStateForbids);
    await claim.decide(decision, 'The account is closed');
  }
  expect(await codeOf(done.buyer, deleteOrder, done)).toBe(Code.ok);

  const { buyer, orderId, order } = await purchase('paid');
  await buyer.call(cancelOrder, { orderId });
  expect(await order()).toMatchObject({ refundDue: 350 });
  expect((await buyer.attempt(deleteOrder, { orderId })).message).toMatch(/until its refund has been sent/);
  await staff.call(confirmRefund, { orderId });
  expect(await order()).toMatchObject({ refundDue: 0, refundPaid: 350 });
  expect(await codeOf(buyer, deleteOrder, { orderId })).toBe(Code.ok);
});

test('two orders that travel under one tracking number each show their own events', async () => {
  const buyer = await trade.newBuyer();
  const items = [await trade.newItem()];
  const [first, second] = [await trade.order(buyer, items, 'paid'), await trade.order(buyer, items, 'paid')];
  const shipment = { express: 3, deliverFormid: 'PALLET-1' };
  for (const { orderId } of [first, second]) await staff.call(shipOrder, { orderId, ...shipment });
  await buyer.call(confirmReceipt, first);
  const latestEvent = async ({ orderId }) =>
    (await buyer.call(getTracking, { orderId, deliverFormid: 'PALLET-1' }))[0].reason;
  expect([await latestEvent(first), await latestEvent(second)]).toEqual([
    'Receipt confirmed',
    'Dispatched: DHL',
  ]);
});

test('a rejection needs a reason and can be appealed, and a closed claim frees its line', async () => {
  const { buyer, apply } = await purchase('done');
  const claim = await apply(1);
  expect(await claim.decide('reject')).toBe(Code.parameterMissing);
  await claim.decide('reject', 'Normal wear');
  expect(await claim.read()).toMatchObject({ afterState: State.rejected, reason: 'Normal wear' });
  await buyer.call(api.appeal, { ...claim, reason: 'After two days?' });
  await claim.decide('reject', 'Upheld');
  expect((await claim.read()).afterState).toBe(State.closed);
  await buyer.call(api.withdrawRefund, await apply(2));
  expect((await (await apply(3)).read()).price).toBe(290);
});

test('a claim for more than was bought, or with pictures that are not the buyer’s, is refused', async () => {
  const { buyer, item, application } = await purchase('done');
  const own = await upload(buyer);
  const twoUnits = { skuId: item.skuId, number: 2 };
  for (const bad of [
    application(4),
    application(1, { skus: [twoUnits, twoUnits] }),
    application(1, { image: [own, own, own, own].join(',') }),
    application(1, { image: 'https://example.com/picture.png' }),
    application(1, { image: await upload(staff) }),
  ]) {
    expect(await codeOf(buyer, api.submitAfterSale, bad)).toBe(Code.parameterInvalid);
  }
  expect((await buyer.call(api.getAfterSales)).total).toBe(0);
  const unpaid = await purchase('placed');
  expect(await codeOf(unpaid.buyer, api.submitAfterSale, unpaid.application(1))).toBe(Code.orderStateForbids);
});

test('a seller’s silence closes no claim, and the claim suspends automatic receipt', async () => {
  const {
    buyer: { account },
    orderId,
    apply,
  } = await purchase('shipped');
  const { afterId } = await apply(1);
  mall.clock.advance(400 * DAY);
  await mall.runJobs();
  const buyer = await mall.as(account.email);
  expect(await buyer.call(getOrder, { orderId })).toMatchObject({
    state: OrderState.pendingReceipt,
    afterState: '1',
    deadline: '',
  });
  await buyer.call(api.withdrawRefund, { afterId });
  await mall.runJobs();
  expect((await buyer.call(getOrder, { orderId })).state).toBe(OrderState.done);
});
