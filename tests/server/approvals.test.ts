import { eq } from 'drizzle-orm';
import { Code } from '../../services/contract/codes';
import { deleteAddress, saveAddress, updateAddress } from '../../services/contract/people/addresses';
import {
  getCompany,
  getMembership,
  removeMember,
  updateMember,
} from '../../services/contract/people/companies';
import { getStaffCompany, saveCompany } from '../../services/contract/staff/companies';
import { disableBuyer } from '../../services/contract/staff/moderation';
import * as api from '../../services/contract/trade/approvals';
import { addCart } from '../../services/contract/trade/cart';
import { submitOrder } from '../../services/contract/trade/checkout';
import { IDEMPOTENCY_HEADER } from '../../services/contract/endpoint';
import { getOrder, getOrders } from '../../services/contract/trade/orders';
import { viewerFor } from '../../services/server/people/accounts/viewer';
import { db } from '../../services/server/platform/context';
import { skuPrices, skus } from '../../services/server/schema/catalogue/products';
import { submitCheckout } from '../../services/server/trade/checkout/submit';
import { newCompany } from '../support/company';
import { ADDRESS, cartLines, codeOf, settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();

/** Each unit costs 600, and the limit is 1,000. */
const newItem = async (fields = {}) => ({
  ...(await trade.newItem({ price: 60_000, ...fields })),
  number: 2,
});
const submissionFor = async (buyer, items, more) => submissionOf(await settle(buyer, items, more));
const ask = async (buyer, items, more = {}) =>
  buyer.call(api.requestApproval, { ...(await submissionFor(buyer, items)), ...more });
const review = (member, { approvalId }) => member.call(api.getApproval, { approvalId });
const messageOf = async (caller, ...call) => (await caller.attempt(...call)).message;
const orderCountOf = async (member) => (await member.call(getOrders)).total;
const mailTo = ({ account }) => mall.sentMail.filter(({ to }) => to === account.email);

const setPrice = ({ skuId }, price) =>
  mall.run(() => db().update(skuPrices).set({ price }).where(eq(skuPrices.skuId, skuId)));
const setStock = ({ skuId }, stock) =>
  mall.run(() => db().update(skus).set({ stock }).where(eq(skus.id, skuId)));

async function changeMember(manager, { account }, changes) {
  const member = (await manager.call(getCompany)).members.find(
    ({ buyerUserId }) => buyerUserId === account.id,
  );
  await manager.call(updateMember, { ...member, ...changes });
}

async function waitingRequest() {
  const [company, item] = [await newCompany(mall), await newItem()];
  return { ...company, item, sent: await ask(company.requester, [item]) };
}

test('a request waits with no stock held, and its approval places the order as it was asked for', async () => {
  const { manager, requester, payables } = await newCompany(mall);
  const item = await newItem();
  const allocations = [{ number: 1, reference: 'WO-7', pumpTag: 'P-101', needBy: '' }];
  const [shop] = (await submissionFor(requester, [item])).shops;
  const shops = [{ ...shop, remark: 'Gate 2', skus: [{ ...item, allocations }] }];
  const sent = await ask(requester, [item], { shops, purchaseOrderNumber: 'PO-9', note: 'For the shutdown' });

  expect([await trade.stockOf(item), await orderCountOf(manager)]).toEqual([100, 0]);
  expect(mailTo(manager).at(-1).text).toMatch(
    new RegExp(`Test requester.*the shutdown.*approvalId=${sent.approvalId}$`, 's'),
  );
  expect(mailTo(payables)).toEqual([]);
  expect((await manager.call(getMembership)).toApprove).toBe(1);

  const seen = await review(manager, sent);
  await manager.call(api.approve, seen);
  const approved = await review(payables, sent);
  expect(approved).toMatchObject({ state: 'approved', deciderName: 'Test manager' });
  expect(await requester.call(getOrder, approved.orders[0])).toMatchObject({
    buyerName: 'Test requester',
    payable: seen.payable,
    purchaseOrderNumber: 'PO-9',
    remark: 'Gate 2',
    skus: [{ number: 2, allocations }],
  });
  expect(await trade.stockOf(item)).toBe(98);
  expect(mailTo(requester)[0].subject).toBe(`Request ${sent.approvalId} is approved`);
  expect((await payables.call(api.getApprovals, { ifWaiting: 0 })).list).toMatchObject([
    { ...sent, lineCount: 1 },
  ]);
});

describe('the limit', () => {
  test('refuses a submit by a cent over all shops together, and leaves the cart as it was', async () => {
    const { manager, requester } = await newCompany(mall);
    const items = [await newItem({ price: 30_000 }), await newItem({ price: 30_000, shopId: 2 })];
    for (const item of items) await requester.call(addCart, item);
    const sent = await submissionFor(requester, items, { type: 2 });

    await changeMember(manager, requester, { orderLimit: (Math.round(sent.price * 100) - 1) / 100 });
    expect(await requester.attempt(submitOrder, sent)).toMatchObject({
      code: Code.approvalNeeded,
      message: expect.stringMatching(/above your limit of \d+\.\d\d USD.*Nothing was ordered/),
    });
    expect([(await cartLines(requester)).length, await orderCountOf(manager)]).toEqual([2, 0]);

    await changeMember(manager, requester, { orderLimit: sent.price });
    expect((await requester.call(submitOrder, sent)).orders).toHaveLength(2);
  });

  test('holds for a submit that was on its way when the limit fell', async () => {
    const { manager, requester } = await newCompany(mall, { limit: 5000 });
    const sent = await submissionFor(requester, [await newItem()]);
    const before = await mall.run(() => viewerFor(requester.account, { language: 'en' }));
    await changeMember(manager, requester, { orderLimit: 0 });
    await expect(mall.run(() => submitCheckout(sent, before))).rejects.toThrow('company.rolesChanged');
  });

  test('binds an approver who is a requester too, and nobody decides their own request', async () => {
    const { manager, payables, requester } = await newCompany(mall);
    await changeMember(manager, requester, { roles: ['approver', 'requester'] });
    const sent = await submissionFor(requester, [await newItem()]);
    expect(await codeOf(requester, submitOrder, sent)).toBe(Code.approvalNeeded);

    const seen = await review(requester, await requester.call(api.requestApproval, sent));
    expect(await messageOf(requester, api.approve, seen)).toMatch(/your own request/);
    expect(await messageOf(payables, api.approve, seen)).toMatch(/Only an approver/);
    expect(await messageOf(manager, api.withdraw, seen)).toMatch(/Only its requester/);

    await changeMember(manager, manager, { roles: ['administrator'] });
    expect(await messageOf(manager, api.approve, seen)).toMatch(/Only an approver/);
    expect(await messageOf(requester, api.requestApproval, sent)).toMatch(/Nobody else in your company/);
    expect(await orderCountOf(manager)).toBe(0);
  });
});

describe('what changes meanwhile', () => {
  test('a price, a lead time, a coupon and the address are shown before anything is ordered', async () => {
    const { manager, requester, receiveId } = await newCompany(mall);
    const [dearer, madeToOrder] = [await newItem(), await newItem({ leadTimeDays: 30 })];
    await trade.giveCoupon(requester, 1000);
    const sent = await ask(requester, [dearer, madeToOrder]);
    const first = await review(manager, sent);

    await setPrice(dearer, 65_000);
    await setStock(madeToOrder, 0);
    await trade.checkOut(requester, [await trade.newItem()]);
    await manager.call(updateAddress, { ...ADDRESS, receiveId, ifDefault: 1 });
    expect(await codeOf(manager, api.approve, first)).toBe(Code.priceChanged);
    expect(await orderCountOf(manager)).toBe(1);

    const second = await review(manager, sent);
    expect(second.changes).toMatchObject({
      prices: [{ before: 600, after: 650 }],
      leadTimes: [{ before: 0, after: 30 }],
      formerAddress: { receiveName: 'Test stores' },
    });
    expect(second.changes.amounts).toContainEqual({ part: 'savings', before: 10, after: 0 });
    await manager.call(api.approve, second);
    await setPrice(dearer, 70_000);
    expect(await review(requester, sent)).toMatchObject({ payable: second.payable, changes: second.changes });
    expect(mailTo(requester).at(-2).text).toMatch(/terms changed/);
  });

  test('a line that has sold out is left out, and a request with no line left cannot be approved', async () => {
    const { manager, requester } = await newCompany(mall);
    const [gone, kept] = [await newItem(), await newItem()];
    const [partly, wholly] = [await ask(requester, [gone, kept]), await ask(requester, [gone])];
    await setStock(gone, 1);

    const blocked = await review(manager, wholly);
    expect(blocked.obstacle).toMatch(/Not enough stock/);
    expect(await codeOf(manager, api.approve, blocked)).toBe(Code.notEnoughStock);

    const seen = await review(manager, partly);
    expect(seen.changes.leftOut).toMatchObject([
      { number: 2, reason: expect.stringMatching(/available: 1/) },
    ]);
    await manager.call(api.approve, seen);
    expect([await trade.stockOf(gone), await trade.stockOf(kept)]).toEqual([1, 98]);
  });

  test('the default address stands in for a deleted one', async () => {
    const { manager, receiveId, sent } = await waitingRequest();
    await manager.call(deleteAddress, { receiveId });
    expect((await review(manager, sent)).obstacle).toMatch(/address was deleted/);
    await manager.call(saveAddress, ADDRESS);
    expect(await review(manager, sent)).toMatchObject({
      obstacle: '',
      receive: { receiveName: ADDRESS.receiveName },
      changes: { formerAddress: { receiveName: 'Test stores' } },
    });
  });

  test.each([
    [
      'is removed',
      'requesterLeft',
      ({ manager, requester }) => manager.call(removeMember, { buyerUserId: requester.account.id }),
    ],
    [
      'may no longer order',
      'requesterLeft',
      ({ manager, requester }) => changeMember(manager, requester, { roles: ['accounts'] }),
    ],
    [
      'moves with the company',
      'marketChanged',
      async ({ companyId }) =>
        trade.staff.call(saveCompany, {
          ...(await trade.staff.call(getStaffCompany, { companyId })),
          marketId: 1,
        }),
    ],
  ])('a request lapses when its requester %s', async (_, lapseCause, change) => {
    const company = await waitingRequest();
    const seen = await review(company.manager, company.sent);
    await change(company);
    expect(await messageOf(company.manager, api.approve, seen)).toMatch(/already lapsed/);
    expect(await review(company.manager, seen)).toMatchObject({
      lapseCause,
      currency: 'USD',
      payable: seen.payable,
    });
  });

  test('a removed approver and a disabled requester stop an approval', async () => {
    const { manager, requester, newMember, sent } = await waitingRequest();
    const deputy = await newMember('Deputy', 'approver');
    const seen = await review(deputy, sent);
    await manager.call(removeMember, { buyerUserId: deputy.account.id });
    expect(await codeOf(deputy, api.approve, seen)).toBe(Code.notFound);
    await trade.staff.call(disableBuyer, { buyerUserId: requester.account.id });
    expect(await messageOf(manager, api.approve, seen)).toMatch(/account has been disabled/);
  });
});

describe('repeats', () => {
  test('two approvers at once make one order, and a retry of the winner succeeds', async () => {
    const { manager, newMember, sent, item } = await waitingRequest();
    const approvers = [manager, await newMember('Deputy', 'approver')];
    const seen = await review(manager, sent);
    const decide = () => Promise.all(approvers.map((approver) => codeOf(approver, api.approve, seen)));
    const codes = await decide();
    expect(new Set(codes)).toEqual(new Set([Code.ok, Code.approvalClosed]));
    expect(await decide()).toEqual(codes);
    expect([await orderCountOf(manager), await trade.stockOf(item)]).toEqual([1, 98]);
  });

  test('a retry and a second tab make one request, and one key makes one order', async () => {
    const { manager, requester } = await newCompany(mall);
    const item = await newItem();
    await requester.call(addCart, item);
    const fromCart = await submissionFor(requester, [item], { type: 2 });
    const withKey = requester.with({ headers: { [IDEMPOTENCY_HEADER]: 'attempt' } });
    const sent = await withKey.call(api.requestApproval, fromCart);
    expect(await withKey.call(api.requestApproval, fromCart)).toEqual(sent);
    expect(await messageOf(requester, api.requestApproval, fromCart)).toMatch(/already wait for approval/);

    await changeMember(manager, requester, { orderLimit: 9000 });
    await withKey.call(submitOrder, await submissionFor(requester, [item]));
    expect(await messageOf(manager, api.approve, await review(manager, sent))).toMatch(
      /already been ordered/,
    );
  });
});

test('a declined request gives its reason, ends for good, and can go back in the cart', async () => {
  const { manager, requester, item, sent } = await waitingRequest();
  const seen = await review(manager, sent);
  expect(await messageOf(manager, api.decline, { ...sent, reason: ' ' })).toMatch(/reason/);
  await manager.call(api.decline, { ...sent, reason: 'Over budget' });
  expect(mailTo(requester).at(-1).text).toMatch(/Test manager declined it: Over budget/);
  expect(await messageOf(manager, api.approve, seen)).toMatch(/already been declined/);
  expect(await codeOf(requester, api.withdraw, sent)).toBe(Code.approvalClosed);

  const retrying = requester.with({ headers: { [IDEMPOTENCY_HEADER]: 'copy' } });
  await retrying.call(api.copyToCart, sent);
  await retrying.call(api.copyToCart, sent);
  expect(await cartLines(requester)).toMatchObject([{ skuId: item.skuId, number: 2 }]);
});

test('the demo’s manager has a request that can be approved as it stands', async () => {
  const manager = await mall.as('manager@example.com');
  const [waiting] = (await manager.call(api.getApprovals, { ifWaiting: 1 })).list;
  const seen = await review(manager, waiting);
  expect(seen).toMatchObject({ requesterName: 'Demo planner', obstacle: '', changes: { amounts: [] } });
  expect(seen.payable).toBeGreaterThan(
    (await (await mall.as('planner@example.com')).call(getMembership)).orderLimit,
  );
  await manager.call(api.approve, seen);
});
