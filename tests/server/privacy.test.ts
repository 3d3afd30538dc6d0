// Driven by the contract: a new endpoint for signed-in buyers fails here until it has a line in `probesOf`.
import { getUser } from '../../services/contract/people/user';
import * as addresses from '../../services/contract/people/addresses';
import * as afterSale from '../../services/contract/trade/after-sale';
import * as cart from '../../services/contract/trade/cart';
import { Code } from '../../services/contract/codes';
import { getOwnCoupons } from '../../services/contract/catalogue/coupons';
import * as favourites from '../../services/contract/content/favourites';
import { getMessages } from '../../services/contract/people/messages';
import { getNotice } from '../../services/contract/people/notices';
import { getInstalledPumps } from '../../services/contract/trade/installed-pumps';
import { getPartLists } from '../../services/contract/trade/part-lists';
import { getOrders } from '../../services/contract/trade/orders';
import * as qa from '../../services/contract/content/questions';
import * as reviews from '../../services/contract/content/reviews';
import { getCompany, removeMember } from '../../services/contract/people/companies';
import { getApprovals } from '../../services/contract/trade/approvals';
import { getInvoices } from '../../services/contract/trade/invoices';
import { getQuotations } from '../../services/contract/trade/quotations';
import { newCompany } from '../support/company';
import { probesOf, SECRET_AMOUNT } from '../support/privacy-probes';
import { codeOf, tradingMall } from '../support/trade';
import { SECRET } from '../support/victim';

const contract = import.meta.glob(
  ['../../services/contract/**/*.ts', '../../blocks/*/*contract.ts', '!**/*.test.ts'],
  { eager: true },
);
const endpoints = Object.values(contract)
  .flatMap((file) => Object.values(file))
  .filter((value) => value?.path && value.access);
const withAccess = (...kinds) => endpoints.filter(({ access }) => kinds.includes(access));

const { mall, trade } = await tradingMall();

const VICTIMS_VIEWS = [
  getInstalledPumps,
  getPartLists,
  getUser,
  cart.getCart,
  addresses.getAddresses,
  getOrders,
  afterSale.getAfterSales,
  reviews.getOwnReviews,
  qa.getOwnQuestions,
  qa.getOwnAnswers,
  getMessages,
  getOwnCoupons,
  getQuotations,
  getCompany,
  getApprovals,
  getInvoices,
  favourites.getFavouriteProducts,
  favourites.getFavouriteShops,
  favourites.getHistory,
];

/** Without the countdowns. */
async function recordsSeenBy(victim) {
  const views = await Promise.all(VICTIMS_VIEWS.map((view) => victim.call(view)));
  return JSON.stringify(views, (key, value) => (key === 'time' ? undefined : value), 1);
}

async function pathsNotAnswering(code, caller, wanted) {
  const codes = await Promise.all(wanted.map((endpoint) => codeOf(caller, endpoint)));
  return wanted.filter((_, index) => codes[index] !== code).map(({ path }) => path);
}

test('every private endpoint refuses a visitor and a token that is not valid', async () => {
  const closed = withAccess('signedIn', 'staff');
  expect(await pathsNotAnswering(Code.tokenMissing, mall.visitor, closed)).toEqual([]);
  expect(await pathsNotAnswering(Code.tokenInvalid, mall.visitor.with({ token: 'lapsed' }), closed)).toEqual(
    [],
  );
});

test('every staff endpoint refuses a buyer, and a company’s administrator', async () => {
  const forStaff = endpoints.filter(({ access, path }) => access === 'staff' || path.startsWith('/staff/'));
  expect(forStaff.length).toBeGreaterThan(10);
  for (const buyer of [await mall.newBuyer(), (await newCompany(mall)).manager]) {
    expect(await pathsNotAnswering(Code.forbidden, buyer, forStaff)).toEqual([]);
  }
});

const endpointAt = (path) => endpoints.find((candidate) => candidate.path === path);
const flatten = (probes) =>
  Object.entries(probes).flatMap(([path, tries]) => tries.map((probe) => ({ path, ...probe })));

/** The rest, such as carts, coupons, reviews and inboxes, stay personal in a company. */
const SHARED_PATH =
  /^\/(order(?!\/addToComment)|after|shipment|invoice|document|proforma|contract|quotation|approval|myPumps|lists|receive|company|cart\/buyAgain)\b/;

/** A probe with no parameters that is not a list, such as a proforma of the cart, names no record. */
const namingSharedRecords = (probes) =>
  flatten(probes).filter(
    ({ path, params, code, isEmpty }) =>
      SHARED_PATH.test(path) && (isEmpty || (code === Code.notFound && Object.keys(params).length > 0)),
  );

/** Its requester's every order waits, and its victim has no limit. */
async function victimsCompany() {
  const company = await newCompany(mall, { name: SECRET, limit: 0 });
  return { company, victim: await company.newMember(SECRET, 'approver') };
}

const remove = ({ manager }, { account }) => manager.call(removeMember, { buyerUserId: account.id });

async function expectKeptOut(intruder, probes, owner) {
  const before = await recordsSeenBy(owner);
  for (const { path, params, code, isEmpty } of probes) {
    const reply = await intruder.attempt(endpointAt(path), params);
    const text = JSON.stringify(reply) + Buffer.from(reply.data?.base64 ?? '', 'base64').toString();
    const leaks =
      [SECRET, SECRET_AMOUNT].some((secret) => text.includes(secret)) ||
      (isEmpty === true && /[1-9]/.test(JSON.stringify(reply.data)));
    expect.soft({ path, code: reply.code, leaks }).toEqual({ path, code, leaks: false });
  }
  expect(await recordsSeenBy(owner)).toBe(before);
}

describe('between two buyers', async () => {
  const [victim, intruder] = [await trade.newBuyer({ name: SECRET }), await trade.newBuyer()];
  const { company } = await victimsCompany();
  const { probes, noticeId } = await probesOf({ mall, trade }, { victim, company, intruder });

  test('every endpoint for signed-in buyers has a probe', () => {
    expect(new Set(Object.keys(probes))).toEqual(new Set(withAccess('signedIn').map(({ path }) => path)));
  });

  test('one can neither read nor change the other’s records', () =>
    expectKeptOut(intruder, flatten(probes), victim));

  test('the public calls for notices keep a buyer’s messages to that buyer', async () => {
    for (const caller of [intruder, mall.visitor]) {
      expect((await caller.call(getNotice, { noticeId })).noticeId).toBe(0);
      expect((await caller.call(getMessages)).list.map((notice) => notice.noticeId)).not.toContain(noticeId);
    }
  });
});

describe('a company’s records are closed', () => {
  test('to the administrator and approver of another company', async () => {
    const [{ company, victim }, { manager: intruder }] = [await victimsCompany(), await newCompany(mall)];
    const { probes } = await probesOf({ mall, trade }, { victim, company, intruder });
    await expectKeptOut(intruder, flatten(probes), victim);
  });

  test('to the member who made them, once removed', async () => {
    const { company, victim } = await victimsCompany();
    const { probes } = await probesOf({ mall, trade }, { victim, company, intruder: victim });
    await remove(company, victim);
    await expectKeptOut(victim, namingSharedRecords(probes), company.manager);
  });
});

describe('inside a company, every role reads a colleague’s records', () => {
  /** Tries every call that names such a record, and returns the paths of the writes by whether they were forbidden. */
  async function writesBy(role) {
    const { company, victim } = await victimsCompany();
    const intruder = await company.newMember('Colleague', role);
    const { probes } = await probesOf({ mall, trade }, { victim, company, intruder });
    const tries = namingSharedRecords(probes).filter(({ isEmpty }) => !isEmpty);
    const isRead = ({ path }) => endpointAt(path).method === 'GET';
    for (const { path, params } of tries.filter(isRead)) {
      expect.soft([path, await codeOf(intruder, endpointAt(path), params)]).toEqual([path, Code.ok]);
    }
    const writes = { forbidden: new Set(), allowed: new Set() };
    for (const { path, params } of tries.filter((probe) => !isRead(probe))) {
      const code = await codeOf(intruder, endpointAt(path), params);
      writes[code === Code.forbidden ? 'forbidden' : 'allowed'].add(path);
    }
    return writes;
  }

  const under = (area, ...names) => names.map((name) => `/${area}/${name}`);
  const MANAGING = under('company', 'update', 'invite', 'withdrawInvitation', 'updateMember', 'removeMember');
  const DECIDING = under('approval', 'approve', 'decline');
  const PAYING = under('order', 'pay', 'uploadReceipt');

  test('and accounts may pay, but change nothing else that is shared', async () => {
    const onlyReading = [
      '/contract/export',
      '/myPumps/getShutdownList',
      '/order/getSettlement',
      '/after/getQuote',
    ];
    const personal = [
      '/approval/copyToCart',
      '/cart/buyAgain',
      ...under('company', 'acceptInvitation', 'declineInvitation'),
    ];
    expect((await writesBy('accounts')).allowed).toEqual(new Set([...PAYING, ...onlyReading, ...personal]));
  });

  test.each([
    ['requester', [...MANAGING, ...DECIDING, ...PAYING, ...under('order', 'cancel', 'delete')]],
    ['approver', MANAGING],
    ['administrator', DECIDING],
  ])('and the %s is refused just what that role lacks', async (role, lacking) => {
    expect((await writesBy(role)).forbidden).toEqual(new Set([...lacking, '/approval/withdraw']));
  });
});
