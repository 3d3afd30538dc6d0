// What an intruder tries on each endpoint for signed-in buyers, and what it must answer.
import { Code } from '../../services/contract/codes';
import { getFulfilment } from '../../services/contract/trade/shipments';
import { companyProbes } from './company-probes';
import { fulfilmentIn, invoicesOf, units } from './fulfilment';
import { setContract } from './pricing';
import { pumpProbes } from './pump-probes';
import { quotationProbes } from './quotations';
import { ADDRESS, PIXEL, settle, shopsOf, submissionOf, upload } from './trade';
import { recordsOf, SECRET } from './victim';

/** The company's credit limit and its contract price. */
export const SECRET_AMOUNT = 9876.54;

/** Names the victim's record, which must seem not to exist. */
const notFound = (...attempts) => attempts.map((params) => ({ params, code: Code.notFound }));
/** Lists the caller's own records, and the intruder has none. */
const empty = (params = {}) => [{ params, code: Code.ok, isEmpty: true }];
/** Acts on the caller alone, or on what is public. */
const harmless = (params = {}, code = Code.ok) => [{ params, code }];

const list = { rows: [{ row: 1, partNumber: 'NOR.0707-60', quantity: '1' }] };
const unknownList = { rows: [{ row: 1, partNumber: 'NO-SUCH-PART', quantity: '1' }] };

/**
 * Gives the victim and the company one record of every kind. Returns the intruder's probes by path, and the id that
 * the public calls are tried with.
 */
export async function probesOf({ mall, trade }, { victim, company, intruder }) {
  const { returnGoods, setTerms } = fulfilmentIn(mall, trade.staff);
  const theirs = await recordsOf(victim, trade);
  const { item, receiveId, afterId, noticeId, commentId } = theirs;
  const quotation = await quotationProbes(trade.staff, victim, SECRET);
  const [{ shipmentId, invoiceId }] = (await victim.call(getFulfilment, theirs.shipped)).shipments;
  const returned = await trade.order(victim, [item], 'done');
  await returnGoods(victim, returned.orderId, [units(item, 1)]);
  const [, { invoiceId: creditNoteId }] = await invoicesOf(victim, returned.orderId);
  await setTerms(company.companyId, SECRET_AMOUNT);
  await setContract(trade.staff, company.companyId, ['00480610', SECRET_AMOUNT]);

  const isMember = ![null, company.companyId].includes(intruder.account.companyId);
  const ownOrder = submissionOf(await settle(intruder, [item]));
  const receipt = await upload(intruder);

  const probes = {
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
      { kind: 'creditNote', id: creditNoteId },
    ),
    '/document/getAll': notFound(theirs.done),
    '/document/getAttachment': notFound(theirs.attachment),
    '/contract/getAll': isMember ? harmless({ companyId: company.companyId }) : empty(),
    '/contract/export': (isMember ? harmless : notFound)({ format: 'csv', companyId: company.companyId }),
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
    ...(await companyProbes({ empty, harmless, notFound }, company, { secret: SECRET, item, isMember })),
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
  return { probes, noticeId };
}
