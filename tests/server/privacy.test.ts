// Driven by the contract: a new endpoint for signed-in buyers fails here until it has a line in `PROBES`.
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
import { getFulfilment } from '../../services/contract/trade/shipments';
import * as qa from '../../services/contract/content/questions';
import * as reviews from '../../services/contract/content/reviews';
import { ADDRESS, codeOf, PIXEL, settle, shopsOf, submissionOf, tradingMall, upload } from '../support/trade';
import { pumpProbes } from '../support/pump-probes';
import { companyProbes } from '../support/company-probes';
import { getQuotations } from '../../services/contract/trade/quotations';
import { quotationProbes } from '../support/quotations';
import { recordsOf, SECRET } from '../support/victim';

const contract = import.meta.glob(
  ['../../services/contract/**/*.ts', '../../blocks/*/*contract.ts', '!**/*.test.ts'],
  { eager: true },
);
const endpoints = Object.values(contract)
  .flatMap((file) => Object.values(file))
  .filter((value) => value?.path && value.access);
const withAccess = (...kinds) => endpoints.filter(({ access }) => kinds.includes(access));

const { mall, trade } = await tradingMall();

const victim = await trade.newBuyer({ name: SECRET });
const theirs = await recordsOf(victim, trade);
const quotation = await quotationProbes(trade.staff, victim, SECRET);
const intruder = await trade.newBuyer();
const ownOrder = submissionOf(await settle(intruder, [theirs.item]));
const receipt = await upload(intruder);

/** Names the victim's record, which must seem not to exist. */
const notFound = (...attempts) => attempts.map((params) => ({ params, code: Code.notFound }));
/** Lists the caller's own records, and the intruder has none. */
const empty = (params = {}) => [{ params, code: Code.ok, isEmpty: true }];
/** Acts on the caller alone, or on what is public. */
const harmless = (params = {}, code = Code.ok) => [{ params, code }];

const { item, receiveId, afterId, noticeId, commentId } = theirs;
const [{ shipmentId, invoiceId }] = (await victim.call(getFulfilment, theirs.shipped)).shipments;

const list = { rows: [{ row: 1, partNumber: 'NOR.0707-60', quantity: '1' }] };
const unknownList = { rows: [{ row: 1, partNumber: 'NO-SUCH-PART', quantity: '1' }] };

const PROBES = {
  ...quotation.probes,
  '/quickOrder/parse': harmless({ file: new File(['NOR.0707-60,1'], 'list.csv') }),
  '/quickOrder/check': harmless(list),
  '/quickOrder/addToCart': harmless(unknownList),
  '/quickOrder/getEnquiries': empty(),
  '/quickOrder/enquire': harmless(unknownList),
  '/proforma/get': notFound(theirs.done, theirs.unpaid, {}),
  '/document/get': notFound(
    { kind: 'confirmation', id: theirs.done.orderId },
    quotation.document,
    { kind: 'packingList', id: shipmentId },
    { kind: 'invoice', id: invoiceId },
  ),
  '/document/getAll': notFound(theirs.done),
  '/document/getAttachment': notFound(theirs.attachment),
  '/contract/getAll': empty(),
  '/contract/export': notFound({ format: 'csv' }),
  '/user/getUser': harmless({ buyerUserId: victim.account.id }),
  '/user/update': harmless({ buyerUserId: victim.account.id, name: 'Intruder' }),
  '/user/checkUser': harmless({ verificationCode: '000000' }, Code.wrongVerificationCode),
  '/user/updatePhone': harmless(
    { phone: '+12025550199', verificationCode: '000000' },
    Code.wrongVerificationCode,
  ),
  '/user/updatePassword': harmless(
    { oldPassword: 'x', newPassword: 'Volute#2027', password: 'Volute#2027' },
    Code.wrongOriginalPassword,
  ),
  '/file/upload': harmless({ file: new File([PIXEL], 'a.gif') }),

  ...(await pumpProbes({ empty, harmless, notFound }, victim, SECRET)),
  ...companyProbes({ empty, harmless, notFound }, victim.account.id, ownOrder),
  '/cart/getCart': empty(),
  '/cart/updateNumber': notFound({ ...item, number: 1 }),
  '/cart/setDetails': notFound({ ...item, number: 1, allocations: [] }),
  '/cart/setListPrice': notFound({ skuId: (await trade.newItem()).skuId, ifListPrice: 1 }),
  '/cart/selected': harmless({ shopCarts: [{ skus: [{ ...item, selected: 0 }] }] }),
  '/cart/addCart': harmless({ ...item, number: 1 }),
  '/cart/delete': harmless({ ids: [item.skuId] }),
  '/cart/clearInvalidSku': harmless(),
  '/cart/buyAgain': notFound(theirs.done),

  '/receive/getAll': harmless(),
  '/receive/getRegions': harmless({ country: 'US' }),
  '/receive/getById': notFound({ receiveId }),
  '/receive/save': harmless({ ...ADDRESS, receiveId, ifDefault: 1 }),
  '/receive/update': notFound({ ...ADDRESS, receiveId }),
  '/receive/delete': notFound({ receiveId }),

  '/order/getSettlement': notFound({ type: 1, shops: shopsOf([item]), receiveId }),
  '/work/getSettlement': notFound({ ...theirs.entry, receiveId }),
  '/order/submit': [
    ...notFound({ ...ownOrder, receiveId }),
    {
      params: { ...ownOrder, couponId: theirs.couponId, price: ownOrder.price - 1 },
      code: Code.priceChanged,
    },
  ],
  '/order/getUrl': notFound(theirs.unpaid),
  '/order/checkPay': notFound(theirs.checkout, theirs.unpaid),
  '/order/pay': notFound(theirs.checkout, theirs.unpaid),
  '/order/uploadReceipt': notFound({ ...theirs.checkout, receipt }, { ...theirs.unpaid, receipt }),

  '/order/getAll': empty(),
  '/order/getById': notFound(theirs.done),
  '/order/getCancellationQuote': notFound(theirs.unpaid),
  '/order/cancel': notFound(theirs.unpaid),
  '/order/confirm': notFound(theirs.shipped),
  '/order/delete': notFound(theirs.done),
  '/order/getDilevery': [{ params: theirs.shipped, code: Code.trackingUnknown }],
  '/shipment/getByOrder': notFound(theirs.shipped),
  '/shipment/confirm': notFound({ shipmentId }),
  '/invoice/getAll': [...empty(), ...empty(theirs.done)],
  '/invoice/getStatement': harmless(),
  '/work/getInvite': notFound({ collageId: theirs.collageId }),

  '/order/refund': notFound(theirs.done),
  '/after/getQuote': notFound({ ...theirs.claim, ...theirs.done }),
  '/after/submit': notFound({ ...theirs.claim, ...theirs.done }),
  '/after/getAll': empty(),
  '/after/getById': notFound({ afterId }),
  '/after/returnRefund': notFound({ afterId }),
  '/after/returnGoods': notFound({ afterId }),
  '/after/platform': notFound({ afterId, reason: 'x' }),
  '/order/returnExpress': notFound({ afterId, express: 3, deliverFormid: 'x' }),
  '/after/getReasonSelect': harmless(),
  '/order/getExpressSelect': harmless(),

  '/order/addComment': notFound({ params: [{ ...theirs.review, ...theirs.done }] }),
  '/order/addToComment': notFound({ params: [{ commentId, comment: 'x' }] }),
  '/comment/getCommentList': [1, 2, 3].flatMap((type) => empty({ type })),
  '/comment/getAll': empty(),
  '/comment/like': harmless({ commentId, ifLike: 0 }),

  '/user/getSelfProblems': empty(),
  '/user/getSelfAnswers': empty(),
  '/seckill/addAnswer': [{ params: { problemId: theirs.problemId, answer: 'x' }, code: Code.forbidden }],
  '/seckill/addProblem': harmless({ ...item, problem: 'x' }),
  '/seckill/deleteProblem': notFound({ ids: [theirs.problemId] }),
  '/seckill/deleteAnswer': notFound({ ids: [theirs.answerId] }),

  '/notice/readNotice': notFound({ noticeId }),
  '/notice/removeById': notFound({ noticeId }),
  '/notice/readAll': harmless(),

  '/coupon/getCoupons': empty(),
  '/coupon/getCouponList': empty({ state: 0 }),
  '/coupon/takeCoupon': harmless({ couponId: 1 }),
  '/coupon/getCouponProducts': harmless({ activityId: 1 }),

  '/collect/getAllProduct': empty(),
  '/collect/getAllShop': empty(),
  '/collect/cancel': harmless({ ids: [theirs.collectId] }),
  '/collect/collect': harmless({ productId: item.productId }),
  '/collect/set': [{ skuId: item.skuId }, { shopId: item.shopId }].flatMap((target) =>
    harmless({ ...target, ifCollect: 0 }),
  ),
  '/footprint/getAll': empty(),
  '/footprint/delete': harmless({ ids: [item.productId] }),
};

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
  favourites.getFavouriteProducts,
  favourites.getFavouriteShops,
  favourites.getHistory,
];

/** Without the countdowns. */
async function victimsRecords() {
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

test('every staff endpoint refuses a buyer', async () => {
  const forStaff = endpoints.filter(({ access, path }) => access === 'staff' || path.startsWith('/staff/'));
  expect(forStaff.length).toBeGreaterThan(10);
  expect(await pathsNotAnswering(Code.forbidden, intruder, forStaff)).toEqual([]);
});

test('every endpoint for signed-in buyers has a probe', () => {
  expect(new Set(Object.keys(PROBES))).toEqual(new Set(withAccess('signedIn').map(({ path }) => path)));
});

test('one buyer can neither read nor change another’s records', async () => {
  const before = await victimsRecords();
  for (const [path, probes] of Object.entries(PROBES)) {
    const endpoint = endpoints.find((candidate) => candidate.path === path);
    for (const { params, code, isEmpty } of probes) {
      const reply = await intruder.attempt(endpoint, params);
      const leaks =
        JSON.stringify(reply).includes(SECRET) ||
        (isEmpty === true && /[1-9]/.test(JSON.stringify(reply.data)));
      expect.soft({ path, code: reply.code, leaks }).toEqual({ path, code, leaks: false });
    }
  }
  expect(await victimsRecords()).toBe(before);
});

test('the public calls for notices keep a buyer’s messages to that buyer', async () => {
  for (const caller of [intruder, mall.visitor]) {
    expect((await caller.call(getNotice, { noticeId })).noticeId).toBe(0);
    expect((await caller.call(getMessages)).list.map((notice) => notice.noticeId)).not.toContain(noticeId);
  }
});
