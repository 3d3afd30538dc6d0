// Random sequences of trade through the real server. After every step the books must balance.
// `RUNS=200 SEED=7 npx vitest run tests/server/conservation.test.ts` searches further.
import fc from 'fast-check';
import * as afterSale from '../../services/contract/trade/after-sale';
import { AfterSaleState as Claim } from '../../services/contract/trade/after-sale';
import { submitOrder } from '../../services/contract/trade/checkout';
import { hasClaimIn, STANDING_STATES, UNDECIDED_STATES } from '../../services/contract/trade/claim-states';
import { Code } from '../../services/contract/codes';
import {
  cancelOrder,
  CloseReason,
  confirmReceipt,
  OrderState,
  RefundState,
} from '../../services/contract/trade/orders';
import { demoPay, getPayUrl, uploadReceipt } from '../../services/contract/trade/payment';
import { PayTarget } from '../../services/contract/trade/pay-target';
import { TaxMode } from '../../services/contract/trade/tax';
import * as desk from '../../services/contract/staff/trade';
import { campaignItems } from '../../services/server/schema/catalogue/campaigns';
import { db } from '../../services/server/platform/context';
import { DAY } from '../../services/server/platform/durations';
import { newCompany } from '../support/company';
import { createLedger, recordsOf } from '../support/ledger';
import { setTax } from '../support/pricing';
import { settle, submissionOf, tradingMall, upload } from '../support/trade';

const { mall, trade } = await tradingMall();
const numRuns = Number(process.env.RUNS ?? 8);
const seed = Number(process.env.SEED ?? 20_260_101);
const STEPS = 20;
const STOCK = 500;
const THRESHOLD = 45_000;

/** Staff set the next of these before each checkout, so earlier orders live on under other terms. */
const TAXES = [{ percent: 9.975, included: false }, { percent: 13, included: true }, undefined];
let [scenes, checkouts] = [0, 0];

/** Prices that divide badly, in two shops: a bundle of two parts, a seckill with a quota, and plain parts. */
async function newScene() {
  const isExempt = scenes++ % 3 === 2;
  const buyer = isExempt
    ? (await newCompany(mall, { taxExemption: 'Export' })).manager
    : await trade.newBuyer();
  const items = [];
  for (const [shopId, price] of [
    [1, 3333],
    [1, 4099],
    [1, 10_001],
    [2, 9999],
    [2, 2857],
  ]) {
    items.push(await trade.newItem({ shopId, price, stock: STOCK }));
  }
  const campaignId = await trade.newCampaign(items[0], {
    kind: 'bundle',
    tiers: [{ quantity: 3, prices: { en: 8500 } }],
  });
  await mall.run(() => db().insert(campaignItems).values({ campaignId, skuId: items[1].skuId }));
  await trade.newCampaign(items[3], { kind: 'shopSeckill', price: 7001, quota: 12 });
  await trade.giveCoupon(buyer, 1001, { shopId: 1, thresholds: { en: 10_000 } });
  await trade.giveCoupon(buyer, 0, { shopId: 2, rate: 9300 });
  const platformCouponId = await trade.giveCoupon(buyer, 5003, { thresholds: { en: THRESHOLD } });
  const ledger = createLedger(mall, {
    accountId: buyer.account.id,
    skuIds: items.map(({ skuId }) => skuId),
    stock: STOCK,
    platformCouponId,
    platformThreshold: THRESHOLD,
  });
  return { buyer, staff: await mall.as('staff@example.com'), items, ledger, receipt: await upload(buyer) };
}

async function placeOrder({ buyer, staff, items, ledger }, units) {
  await setTax(staff, buyer.account.marketId, TAXES[checkouts++ % TAXES.length]);
  const wanted = items
    .map((item, index) => ({ ...item, number: units[index] }))
    .filter(({ number }) => number);
  const settlement = await settle(buyer, wanted.length > 0 ? wanted : items);
  if (settlement.shops.length === 0) return;
  const { orderId: checkoutId, orders } = await buyer.call(submitOrder, submissionOf(settlement));
  for (const { orderId, shopName } of orders) {
    ledger.notePlaced(
      orderId,
      checkoutId,
      settlement.shops.find((shop) => shop.shopName === shopName),
    );
  }
}

/** Pays what the payment page asks for, by transfer or at once. */
async function pay({ buyer, staff, ledger }, { orderId }, byTransfer) {
  ledger.noteReceived((await buyer.call(getPayUrl, { orderId })).money);
  if (byTransfer) await staff.call(desk.confirmTransfer, { orderId });
  else await buyer.call(demoPay, { orderId, type: PayTarget.order });
}

async function wait(scene, days) {
  mall.clock.advance(days * DAY);
  await mall.runJobs();
  // Their sessions have lapsed meanwhile.
  scene.buyer = await mall.as(scene.buyer.account.email);
  scene.staff = await mall.as('staff@example.com');
}

function claim({ buyer }, { orderId, state, skus }, unitsOf, received) {
  const isReturn = received && state !== OrderState.pendingShipment;
  return buyer.call(afterSale.submitAfterSale, {
    orderId,
    afterType: isReturn ? afterSale.AfterSaleType.returnAndRefund : afterSale.AfterSaleType.refundOnly,
    goodsState: Number(received),
    returnReason: 'Not needed',
    skus: skus
      .filter((line) => line.ifAfter)
      .map((line, index) => ({ skuId: line.skuId, number: unitsOf(line, index) })),
  });
}

/** An old tab may still offer to cancel an order, or to claim all of a line, after part of it was claimed. */
async function overreach(scene, order) {
  await expect(scene.buyer.call(cancelOrder, order)).rejects.toThrow(Code.orderStateForbids);
  const skus = order.skus.map((line) => ({ ...line, ifAfter: 1 }));
  await expect(claim(scene, { ...order, skus }, (line) => line.number, false)).rejects.toThrow(
    '/after/submit answered',
  );
}

/** The steps that the screens offer on an order, none of which may be refused, and one that must be. */
function orderSteps(scene, order, { units, flag }) {
  const { buyer, staff, ledger, receipt } = scene;
  const { orderId, state, receiptPending } = order;
  const isUnpaid = state === OrderState.pendingPayment;
  const mayClose = isUnpaid || (state === OrderState.pendingShipment && !hasClaimIn(order, STANDING_STATES));
  const mayClaim = order.skus.some((line) => line.ifAfter);
  const mayShip = state === OrderState.pendingShipment && !hasClaimIn(order, UNDECIDED_STATES);
  const someUnits = (line, index) => 1 + (units[index] % line.claimableNumber);
  async function ship() {
    await staff.call(desk.shipOrder, { orderId, express: 3, deliverFormid: 'T1' });
    ledger.noteShipped(order);
  }
  return {
    pay: isUnpaid && (() => pay(scene, order, flag)),
    sendReceipt:
      isUnpaid &&
      !receiptPending &&
      (() => buyer.call(uploadReceipt, { orderId, type: PayTarget.order, receipt })),
    rejectReceipt: receiptPending && (() => staff.call(desk.rejectReceipt, { orderId, reason: 'No money' })),
    cancel: mayClose && !receiptPending && (() => buyer.call(cancelOrder, { orderId })),
    close: mayClose && (() => staff.call(desk.closeOrder, { orderId, reason: 'No stock' })),
    refund: order.refundState === RefundState.due && (() => staff.call(desk.confirmRefund, { orderId })),
    ship: mayShip && ship,
    receive: state === OrderState.pendingReceipt && (() => buyer.call(confirmReceipt, { orderId })),
    overreach: hasClaimIn(order, STANDING_STATES) && (() => overreach(scene, order)),
    claimSome: mayClaim && (() => claim(scene, order, someUnits, flag)),
    claimRest: mayClaim && (() => claim(scene, order, (line) => line.claimableNumber, false)),
  };
}

function claimSteps({ buyer, staff }, { afterId, afterState, orderState }) {
  const from = (states, step) => states.includes(afterState) && step;
  const decide = (decision) => () =>
    staff.call(desk.decideAfterSale, { afterId, decision, reason: 'Checked' });
  return {
    approve: from(UNDECIDED_STATES, decide('approve')),
    reject: from(UNDECIDED_STATES, decide('reject')),
    withdraw: from([Claim.rejected, Claim.underReview, Claim.returnApproved], () =>
      buyer.call(afterSale.withdrawRefund, { afterId }),
    ),
    appeal:
      orderState !== OrderState.closed &&
      from([Claim.rejected], () => buyer.call(afterSale.appeal, { afterId, reason: 'Please' })),
    sendBack: from([Claim.returnApproved], () =>
      buyer.call(afterSale.sendReturn, { afterId, express: 3, deliverFormid: 'R1' }),
    ),
    acceptGoods: from([Claim.goodsReturning], decide('acceptGoods')),
    refund: from([Claim.refunding], decide('refundPaid')),
  };
}

/** By name, the steps that can be taken now, each with one entry for every record that allows it. */
function possibleSteps(scene, { orders, claims }, dice) {
  return [
    {
      order: () => placeOrder(scene, dice.units),
      wait: orders.length > 0 && (() => wait(scene, dice.flag ? 4 : 31)),
    },
    ...orders.map((order) => orderSteps(scene, order, dice)),
    ...claims.map((each) => claimSteps(scene, each)),
  ].flatMap((steps) => Object.entries(steps).flatMap(([name, take]) => (take ? [{ name, take }] : [])));
}

/** Steps that carry an order onwards are likelier, so that short sequences reach refunds. */
const WEIGHTS = {
  order: 2,
  pay: 3,
  claimSome: 3,
  ship: 2,
  approve: 6,
  sendBack: 4,
  acceptGoods: 4,
  appeal: 2,
};
/** The steps that refund everything that was paid, in order of preference. */
const WINDING_UP = ['approve', 'withdraw', 'acceptGoods', 'claimRest', 'close'];

const anyDice = fc.record({
  pick: fc.nat(9999),
  flag: fc.boolean(),
  units: fc.array(fc.constantFrom(0, 0, 1, 2, 3, 7), { minLength: 5, maxLength: 5 }),
});

/** Takes a step for each roll, then refunds all that is left. Returns the names of what happened. */
async function play(rolls, log): Promise<string[]> {
  const scene = await newScene();
  const happened: string[] = [];
  let records = await recordsOf(scene.buyer);
  async function takeStep({ name, take }) {
    log(name);
    happened.push(name);
    await take();
    records = await recordsOf(scene.buyer);
    await scene.ledger.check(records);
  }
  function nextToWindUp() {
    const steps = possibleSteps(scene, records, rolls[0]);
    return WINDING_UP.flatMap((name) => steps.filter((step) => step.name === name))[0];
  }

  for (const dice of rolls) {
    const steps = possibleSteps(scene, records, dice).flatMap((step) =>
      Array.from({ length: WEIGHTS[step.name] ?? 1 }, () => step),
    );
    await takeStep(steps[dice.pick % steps.length]);
  }
  for (let step = nextToWindUp(); step; step = nextToWindUp()) await takeStep(step);

  const { orders } = records;
  const openLines = orders.filter(({ state }) => state !== OrderState.closed).flatMap(({ skus }) => skus);
  expect(openLines.filter((line) => line.refundedNumber !== line.number)).toEqual([]);
  if (orders.some(({ closeReason }) => closeReason === CloseReason.expired)) happened.push('expiry');
  happened.push(
    ...orders
      .filter((order) => order.refundPaid + order.refundDue)
      .map(({ tax }) => `refund in tax mode ${tax.mode}`),
  );
  const discountedBundles = orders.filter((order) => order.bundleSaving && order.discountPrice);
  if (discountedBundles.some(({ skus }) => skus.some(({ claims }) => claims.length > 1)))
    happened.push('splitRefund');
  return happened;
}

/** Without these, the sequences would prove little. */
const MUST_HAPPEN = [
  'pay',
  'cancel',
  'close',
  'expiry',
  'ship',
  'reject',
  'acceptGoods',
  'refund',
  'splitRefund',
  'overreach',
  ...[TaxMode.none, TaxMode.added, TaxMode.included, TaxMode.deducted].map(
    (mode) => `refund in tax mode ${mode}`,
  ),
];

test(
  'money, tax, stock, campaign quota and coupons are conserved',
  { timeout: numRuns * 30_000 },
  async () => {
    const happened: string[] = [];
    const rolls = fc.array(anyDice, { minLength: STEPS, maxLength: STEPS });
    const sequences = fc.asyncProperty(rolls, fc.context(), async (dice, context) => {
      happened.push(...(await play(dice, (name) => context.log(name))));
    });
    // A failing sequence is short enough to read as it is, and shrinking it would take minutes.
    await fc.assert(sequences, { seed, numRuns, unbiased: true, endOnFailure: true });
    expect(MUST_HAPPEN.filter((name) => !happened.includes(name))).toEqual([]);
  },
);
