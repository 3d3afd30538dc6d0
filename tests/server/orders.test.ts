import { getUser } from '../../services/contract/people/user';
import { saveAddress } from '../../services/contract/people/addresses';
import { buyAgain } from '../../services/contract/trade/cart';
import { getGroupSettlement, submitOrder } from '../../services/contract/trade/checkout';
import { Code } from '../../services/contract/codes';
import { CouponState } from '../../services/contract/states';
import { getOwnCoupons } from '../../services/contract/catalogue/coupons';
import { getMessages } from '../../services/contract/people/messages';
import * as api from '../../services/contract/trade/orders';
import { CloseReason, GroupState, OrderState, RefundState } from '../../services/contract/trade/orders';
import { checkPay, demoPay, PayOutcome, uploadReceipt } from '../../services/contract/trade/payment';
import { getProduct } from '../../services/contract/catalogue/products';
import * as desk from '../../services/contract/staff/trade';
import { DAY, HOUR, MINUTE } from '../../services/server/platform/durations';
import { ADDRESS, cartLines, codeOf, submissionOf, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;

const reload = (buyer, { orderId }) => buyer.call(api.getOrder, { orderId });
const stateOf = async (buyer, order) => (await reload(buyer, order)).state;
const mailTo = (buyer) =>
  mall.sentMail.filter(({ to }) => to === buyer.account.email).map(({ subject }) => subject);

test('the demo buyer has an order in every state', async () => {
  const { list } = await (await mall.as('buyer@example.com')).call(api.getOrders, { pageSize: 100 });
  expect(new Set(list.map((order) => order.state))).toEqual(new Set(Object.values(OrderState)));
});

test('an order goes from a bank transfer to done, and its buyer hears of each step in their language', async () => {
  const [buyer, item] = [await trade.newBuyer({ language: 'fr' }), await trade.newItem()];
  const pay = await trade.checkOut(buyer, [{ ...item, number: 2 }]);
  const [{ orderId, orderFormid: code }] = pay.orders;
  const bill = { orderId: pay.orderId, type: 1 };
  expect(pay).toMatchObject({ money: 260, code: '', transfer: { reference: code, bankName: 'Demo Bank' } });
  expect(pay.time / DAY).toBeCloseTo(30);
  expect((await buyer.call(api.getOrders)).list).toMatchObject([{ price: 0, payable: 260 }]);

  const receipt = await upload(buyer);
  expect((await buyer.call(uploadReceipt, { ...bill, receipt })).outcome).toBe(
    PayOutcome.awaitingConfirmation,
  );
  expect((await staff.call(desk.getStaffOrders, { waiting: 'receipt', search: code })).list).toMatchObject([
    { orderId, email: buyer.account.email, transfer: { receipt } },
  ]);
  await staff.call(desk.confirmTransfer, { orderId, transactionId: 'B-1' });
  expect(await buyer.call(checkPay, bill)).toMatchObject({ code: 'SUCCESS', outcome: PayOutcome.paid });
  expect(await buyer.call(getProduct, item)).toMatchObject({ number: 2, users: 1 });

  expect(await codeOf(staff, desk.shipOrder, { orderId })).toBe(Code.parameterMissing);
  await staff.call(desk.shipOrder, { orderId, express: 3, deliverFormid: 'JD01' });
  expect(await buyer.call(getUser)).toMatchObject({
    waitReceiveOrderCount: 1,
    totalOrderCount: 1,
    growth: 0,
  });
  await buyer.call(api.confirmReceipt, { orderId });
  expect(await reload(buyer, { orderId })).toMatchObject({
    state: OrderState.done,
    express: 'DHL',
    paymentMode: 'Bank transfer',
    ifNotComment: 1,
  });
  expect(await buyer.call(api.getTracking, { deliverFormid: 'JD01' })).toHaveLength(3);
  expect((await buyer.call(getUser)).growth).toBe(100);

  expect(mailTo(buyer)).toEqual([
    `La commande ${code} est passée`,
    `Paiement reçu pour la commande ${code}`,
    `La commande ${code} est expédiée`,
  ]);
  expect((await buyer.call(getMessages)).list.filter(({ only }) => only === orderId)).toHaveLength(4);
  expect((await staff.call(desk.getStaffLog, { pageSize: 2 })).list).toMatchObject([
    { email: 'staff@example.com', action: desk.shipOrder.path },
    { action: desk.confirmTransfer.path, detail: JSON.stringify({ orderId, transactionId: 'B-1' }) },
  ]);

  for (const [search, total] of [
    ['test PART', 1],
    [code, 1],
    ['%', 0],
  ]) {
    expect((await buyer.call(api.getOrders, { search, ifNotComment: 1 })).total).toBe(total);
  }
  await buyer.call(buyAgain, { orderId });
  expect(await cartLines(buyer)).toMatchObject([{ skuId: item.skuId, number: 2 }]);
  await buyer.call(api.deleteOrder, { orderId });
  expect((await buyer.call(api.getOrders)).total).toBe(0);
});

test.each([
  ['placed', [api.confirmReceipt, api.deleteOrder, desk.shipOrder, desk.rejectReceipt, desk.confirmRefund]],
  ['paid', [demoPay, api.confirmReceipt, api.deleteOrder, desk.confirmTransfer, desk.extendDeadline]],
  ['shipped', [api.cancelOrder, api.deleteOrder, desk.shipOrder, desk.closeOrder]],
  ['done', [api.cancelOrder, api.confirmReceipt, uploadReceipt, desk.confirmTransfer]],
])('an order that is %s refuses the steps that its state forbids', async (stage, steps) => {
  const buyer = await trade.newBuyer();
  const order = await trade.order(buyer, [await trade.newItem()], stage);
  const params = {
    orderId: order.orderId,
    type: 2,
    days: 1,
    reason: 'x',
    receipt: 'x',
    express: 3,
    deliverFormid: 'x',
  };
  for (const step of steps) {
    expect([step.path, await codeOf(step.access === 'staff' ? staff : buyer, step, params)]).toEqual([
      step.path,
      Code.orderStateForbids,
    ]);
  }
  expect({ ...(await reload(buyer, order)), time: 0 }).toEqual({ ...order, time: 0 });
});

test('cancelling a paid order twice at once gives back its stock, coupon and money once', async () => {
  const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
  await trade.giveCoupon(buyer, 500, { shopId: 1 });
  const order = await trade.order(buyer, [{ ...item, number: 3 }], 'paid');
  const codes = await Promise.all([
    codeOf(buyer, api.cancelOrder, order),
    codeOf(staff, desk.closeOrder, { ...order, reason: 'x' }),
  ]);
  expect(new Set(codes)).toEqual(new Set([Code.ok, Code.orderStateForbids]));
  expect(await buyer.call(getProduct, item)).toMatchObject({ number: 0, users: 0 });
  expect(await trade.stockOf(item)).toBe(100);
  expect(await buyer.call(getOwnCoupons)).toMatchObject([{ state: CouponState.held }]);
  expect((await reload(buyer, order)).refundState).toBe(RefundState.due);
  await staff.call(desk.confirmRefund, order);
  expect((await reload(buyer, order)).refundState).toBe(RefundState.paid);
});

test('an order keeps its currency when its buyer moves market, and an ex-works one ships with no carrier', async () => {
  const buyer = await trade.newBuyer({ market: 'esc' });
  await buyer.call(saveAddress, { ...ADDRESS, ifDefault: 1, country: 'MN' });
  const order = await trade.order(buyer, [await trade.newItem()], 'paid');
  await staff.call(desk.approveBuyer, { buyerUserId: buyer.account.id, marketId: 2 });
  await staff.call(desk.shipOrder, { orderId: order.orderId });
  expect(await reload(buyer, order)).toMatchObject({
    currency: 'CLP',
    price: 10_000,
    state: OrderState.pendingReceipt,
  });
});

describe('groups', () => {
  async function groupOffer() {
    const item = await trade.newItem();
    const shopGroupWorkId = await trade.newCampaign(item, {
      kind: 'groupBuy',
      groupSize: 2,
      groupHours: 24,
      quota: 10,
    });
    const entry = (collageId) => ({
      ...item,
      number: 1,
      shopGroupWorkId,
      collageId,
      type: collageId ? 2 : 1,
    });
    async function enter(collageId) {
      const buyer = await trade.newBuyer();
      const settlement = await buyer.call(getGroupSettlement, entry(collageId));
      const pay = await buyer.call(submitOrder, { ...submissionOf(settlement), ...entry(collageId) });
      return {
        buyer,
        pay,
        ...pay.orders[0],
        collageId: pay.collageId,
        payNow: () => codeOf(buyer, demoPay, { orderId: pay.orderId, type: 1 }),
      };
    }
    return {
      item,
      entry,
      enter,
      open: async () => (await mall.visitor.call(getProduct, item)).collageOrders,
    };
  }

  test('of two who pay for the last place at once, one forms the group and the other’s order closes', async () => {
    const { item, entry, enter, open } = await groupOffer();
    const starter = await enter();
    const { collageId } = starter;
    expect([starter.pay.money, await open()]).toEqual([110, []]);
    await starter.payNow();
    expect(await open()).toMatchObject([{ collageId, person: 1, name: 'Test buyer' }]);
    expect(await starter.buyer.call(api.getGroupInvite, { collageId })).toMatchObject({
      price: 50,
      person: 2,
    });
    expect(await codeOf(starter.buyer, getGroupSettlement, entry(collageId))).toBe(Code.orderStateForbids);

    const rivals = [await enter(collageId), await enter(collageId)];
    await Promise.all(rivals.map((rival) => rival.payNow()));
    const outcomes = await Promise.all(rivals.map((rival) => reload(rival.buyer, rival)));
    expect(new Set(outcomes.map((order) => order.closeReason))).toEqual(
      new Set([CloseReason.none, CloseReason.groupFilled]),
    );
    expect(await reload(starter.buyer, starter)).toMatchObject({
      state: OrderState.pendingShipment,
      collageDetail: { state: GroupState.formed, people: 0 },
    });
    expect(await trade.stockOf(item)).toBe(98);
    expect(await codeOf(await trade.newBuyer(), getGroupSettlement, entry(collageId))).toBe(Code.groupFull);
  });

  test.each([
    ['its starter cancels', (starter) => starter.buyer.call(api.cancelOrder, starter)],
    [
      'its time runs out',
      () => (mall.clock.advance(25 * HOUR), Promise.all([mall.runJobs(), mall.runJobs()])),
    ],
  ])('a group fails when %s: stock, quota and money come back', async (_, end) => {
    const { item, enter } = await groupOffer();
    const starter = await enter();
    await starter.payNow();
    const joiner = await enter(starter.collageId);
    await end(starter);
    expect(await reload(starter.buyer, starter)).toMatchObject({
      state: OrderState.closed,
      refundState: RefundState.paid,
      collageDetail: { state: GroupState.failed },
    });
    expect(await stateOf(joiner.buyer, joiner)).toBe(OrderState.closed);
    expect(await trade.stockOf(item)).toBe(100);
    expect(await mall.visitor.call(getProduct, item)).toMatchObject({ surplusNumber: 10, collageOrders: [] });
  });

  test('the group’s price is only for those in a group', async () => {
    const { item } = await groupOffer();
    expect((await trade.checkOut(await trade.newBuyer(), [item])).money).toBe(160);
  });
});

describe('deadlines', () => {
  /** Lets time pass, with two processes catching up at once. Tokens lapse too, so `buyer` signs in again. */
  async function after(milliseconds, buyer) {
    mall.clock.advance(milliseconds);
    await Promise.all([mall.runJobs(), mall.runJobs()]);
    Object.assign(staff, await mall.as(staff.account.email));
    Object.assign(buyer, await mall.as(buyer.account.email));
  }

  test('an unpaid seckill order closes after 3 days, and gives back its stock and coupon once', async () => {
    const [buyer, item] = [await trade.newBuyer(), await trade.newItem()];
    await trade.newCampaign(item, { kind: 'shopSeckill', quota: 5 });
    await trade.giveCoupon(buyer, 500);
    const bill = { orderId: (await trade.checkOut(buyer, [item])).orderId, type: 1 };
    await after(3 * DAY - 5 * MINUTE, buyer);
    expect((await buyer.call(checkPay, bill)).outcome).toBe(PayOutcome.awaitingPayment);
    mall.clock.advance(6 * MINUTE);
    expect(await codeOf(buyer, demoPay, bill)).toBe(Code.orderStateForbids);
    await after(0, buyer);
    expect((await buyer.call(checkPay, bill)).outcome).toBe(PayOutcome.expired);
    expect([await trade.stockOf(item), (await buyer.call(getProduct, item)).surplusNumber]).toEqual([100, 5]);
    expect(await buyer.call(getOwnCoupons)).toMatchObject([{ state: CouponState.held }]);
  });

  test('a receipt stops cancellation until staff reject it, and staff can extend a deadline', async () => {
    const buyer = await trade.newBuyer();
    const order = await trade.order(buyer, [await trade.newItem()]);
    await buyer.call(uploadReceipt, { ...order, type: 2, receipt: await upload(buyer) });
    await after(31 * DAY, buyer);
    expect(await codeOf(buyer, api.cancelOrder, order)).toBe(Code.orderStateForbids);

    await staff.call(desk.rejectReceipt, { ...order, reason: 'Nothing arrived <b>' });
    expect((await buyer.call(getMessages)).list[0].noticeContent).toContain('Nothing arrived &#60;b&#62;');
    await staff.call(desk.extendDeadline, { ...order, days: 5 });
    await after(34 * DAY, buyer);
    expect(await stateOf(buyer, order)).toBe(OrderState.pendingPayment);
    await after(2 * DAY, buyer);
    expect((await reload(buyer, order)).closeReason).toBe(CloseReason.expired);
  });

  test('a market’s terms set the bank account and the deadlines, after which an order counts as received', async () => {
    const bank = { accountName: 'Mall', accountNumber: '42', bankName: 'Bank' };
    const terms = { marketId: 5, daysToPay: 2, daysToReceive: 3, ...bank };
    await staff.call(desk.saveMarketTerms, { ...terms, password: 'Volute#2026' });
    expect(await staff.call(desk.getMarketTerms)).toContainEqual(
      expect.objectContaining({ marketId: 5, ...bank }),
    );
    const [buyer, item] = [await trade.newBuyer({ market: 'fr' }), await trade.newItem()];
    const [unpaid, shipped] = [await trade.order(buyer, [item]), await trade.order(buyer, [item], 'shipped')];
    expect(unpaid.transfer).toMatchObject(bank);
    await after(2.5 * DAY, buyer);
    expect([await stateOf(buyer, unpaid), await stateOf(buyer, shipped)]).toEqual([
      OrderState.closed,
      OrderState.pendingReceipt,
    ]);
    await after(DAY, buyer);
    expect([await stateOf(buyer, shipped), (await buyer.call(getUser)).growth]).toEqual([
      OrderState.done,
      100,
    ]);
  });
});
