// The staff desk's calls about buyers, orders, after-sales and questions. They need `Feature.staffDesk`.
// A change that sends the `revision` it was based on is refused if that is no longer current.
import * as z from 'zod/mini';
import { afterSaleDetailFields } from '../trade/after-sale';
import { staffEndpoint } from '../endpoint';
import { orderDetailFields } from '../trade/orders';
import * as param from '../params';
import { MAX_ANSWER_LENGTH, questionFields } from '../content/questions';
import { revision } from './editable';
import type { Permission } from './permissions';
import { bool, date, int, list, nothing, object, page, text } from '../wire';
import { MAX_FIELD_LENGTH } from '../people/account-rules';

const search = param.optional(param.text(100));
const reason = param.requiredText(500);
const days = param.integer(1, 365);
const ofOrder = { orderId: param.id };
/** `ifCheckout: 1` also acts on the unpaid orders that the same transfer pays. */
const ofPayment = { ...ofOrder, ifCheckout: param.optional(param.flag) };
const buyerFields = { buyerUserId: int, buyerName: text, email: text, workUnit: text };

const staffBuyer = object({
  buyerUserId: int,
  name: text,
  email: text,
  phone: text,
  workUnit: text,
  position: text,
  mineLocation: text,
  /** The company whose market and price group the buyer has, or 0. */
  companyId: int,
  auditStatus: int,
  rejectReason: text,
  disabled: bool,
  marketId: int,
  priceGroupId: int,
  groupName: text,
  revision: text,
  createTime: date,
});
export type StaffBuyer = z.output<typeof staffBuyer>;

export const buyerFilter = {
  buyerUserId: param.optionalId,
  auditStatus: param.optional(param.integer(0, 2)),
  /** 1 lists the disabled buyers, who are otherwise found only by `buyerUserId` or `search`. */
  disabled: param.optional(param.flag),
  search,
};

export const getBuyers = staffEndpoint(
  'GET',
  '/staff/buyer/getAll',
  'customers:read',
  { ...buyerFilter, ...param.paged },
  page(staffBuyer),
);

/** Also changes the market or price group of a buyer who is already approved. No group means list prices. */
export const approveBuyer = staffEndpoint(
  'POST',
  '/staff/buyer/approve',
  'customers:write',
  { buyerUserId: param.id, marketId: param.id, priceGroupId: param.optionalId, revision },
  nothing,
);

export const rejectBuyer = staffEndpoint(
  'POST',
  '/staff/buyer/reject',
  'customers:write',
  { buyerUserId: param.id, reason, revision },
  nothing,
);

export const staffOrder = object({ ...orderDetailFields, ...buyerFields });
export type StaffOrder = z.output<typeof staffOrder>;

export const orderFilter = {
  state: param.optional(param.integer(0, 6)),
  /** Keeps orders with a receipt to check, or with a refund to pay. */
  waiting: param.optional(z.literal(['receipt', 'refund'])),
  /** A transfer reference, order code, purchase-order number, product, part number, email or company. */
  search,
};

export const getStaffOrders = staffEndpoint(
  'GET',
  '/staff/order/getAll',
  'orders:read',
  { ...orderFilter, ...param.paged },
  page(staffOrder),
);

/** One order with all its lines, of which a list has only the first. */
export const getStaffOrder = staffEndpoint('GET', '/staff/order/getById', 'orders:read', ofOrder, staffOrder);

/** `transactionId` is the bank's own reference. With `money`, it is refused unless that is the amount due. */
export const confirmTransfer = staffEndpoint(
  'POST',
  '/staff/order/confirmTransfer',
  'payments:write',
  { ...ofPayment, transactionId: param.optional(param.text(100)), money: param.optional(param.amount) },
  nothing,
);

/** Drops a receipt for which no money arrived, and starts the time to pay again. With `seen`, it drops no other. */
export const rejectReceipt = staffEndpoint(
  'POST',
  '/staff/order/rejectReceipt',
  'payments:write',
  { ...ofPayment, reason, seen: param.optional(param.text(500)) },
  nothing,
);

/** `express` is a carrier's `dictId`. An ex-works order needs neither carrier nor tracking number. */
export const shipOrder = staffEndpoint(
  'POST',
  '/staff/order/ship',
  'orders:write',
  { ...ofOrder, express: param.optionalId, deliverFormid: param.optional(param.text(50)) },
  nothing,
);

/** Moves the deadline to pay, or to confirm receipt. */
export const extendDeadline = staffEndpoint(
  'POST',
  '/staff/order/extendDeadline',
  ['orders:write', 'payments:write'],
  { ...ofPayment, days },
  nothing,
);

/** Closes an order that has not shipped. */
export const closeOrder = staffEndpoint(
  'POST',
  '/staff/order/close',
  'orders:write',
  { ...ofOrder, reason },
  nothing,
);

/** Records that the money for a closed order was sent back. */
export const confirmRefund = staffEndpoint(
  'POST',
  '/staff/order/confirmRefund',
  'payments:write',
  ofOrder,
  nothing,
);

export const AFTER_SALE_DECISIONS = [
  'approve',
  'reject',
  'acceptGoods',
  'refuseGoods',
  'refundPaid',
  'refundFailed',
] as const;
export type AfterSaleDecision = (typeof AFTER_SALE_DECISIONS)[number];

/** Sales decide a claim, and finance records what became of the money. */
export const permissionToDecide = (decision: AfterSaleDecision): Permission =>
  decision === 'refundPaid' || decision === 'refundFailed' ? 'payments:write' : 'orders:write';

/** `decisions` are the ones that its state allows. */
const staffAfterSale = object({
  ...afterSaleDetailFields,
  ...buyerFields,
  decisions: list(z.literal(AFTER_SALE_DECISIONS)),
});
export type StaffAfterSale = z.output<typeof staffAfterSale>;

/** `state` is an `AfterSaleTab`. */
export const getStaffAfterSales = staffEndpoint(
  'GET',
  '/staff/after/getAll',
  'orders:read',
  { state: param.optional(param.integer(0, 2)), ...param.paged },
  page(staffAfterSale),
);

/** `reject`, `refuseGoods` and `refundFailed` need a reason. */
export const decideAfterSale = staffEndpoint(
  'POST',
  '/staff/after/decide',
  ['orders:write', 'payments:write'],
  { afterId: param.id, decision: z.literal(AFTER_SALE_DECISIONS), reason: param.optional(param.text(500)) },
  nothing,
);

export const getStaffQuestions = staffEndpoint(
  'GET',
  '/staff/question/getAll',
  'posts:write',
  {
    /** 1 keeps the questions that staff have neither answered nor hidden. */
    unanswered: param.optional(param.flag),
    /** Keeps the questions that have this `Visibility`, or an answer with it. */
    visibility: param.optional(param.integer(0, 2)),
    /** Words of the question or of an answer. */
    search,
    ...param.paged,
  },
  page(object(questionFields)),
);

export const answerAsSeller = staffEndpoint(
  'POST',
  '/staff/question/answer',
  'posts:write',
  { problemId: param.id, answer: param.requiredText(MAX_ANSWER_LENGTH) },
  nothing,
);

/** Who did what and when, newest first. `action` is the endpoint's path and `detail` its parameters as JSON. */
export const getStaffLog = staffEndpoint(
  'GET',
  '/staff/log/getAll',
  'mall:manage',
  { search, ...param.paged },
  page(object({ logId: int, email: text, name: text, action: text, detail: text, createTime: date })),
);

export const BANK_FIELDS = ['accountName', 'accountNumber', 'bankName', 'bankAddress', 'swift'] as const;

const bankDetail = param.optional(param.text(200));

/** Each market's deadlines, and the account that its buyers pay into. */
export const getMarketTerms = staffEndpoint(
  'GET',
  '/staff/terms/getAll',
  'terms:write',
  {},
  list(
    object({
      marketId: int,
      daysToPay: int,
      /** For an order with a seckill or group price. It never lengthens `daysToPay`. */
      daysToPayOffers: int,
      daysToReceive: int,
      accountName: text,
      accountNumber: text,
      bankName: text,
      bankAddress: text,
      swift: text,
      revision: text,
    }),
  ),
);

/**
 * Deadlines that are already running stay as they are. Changing the bank details needs `password`, and mails the
 * administrators.
 */
export const saveMarketTerms = staffEndpoint(
  'POST',
  '/staff/terms/save',
  'terms:write',
  {
    marketId: param.id,
    daysToPay: days,
    /** Left out, it stays as it is. */
    daysToPayOffers: param.optional(days),
    daysToReceive: days,
    accountName: param.requiredText(200),
    accountNumber: param.requiredText(50),
    bankName: param.requiredText(200),
    bankAddress: bankDetail,
    swift: bankDetail,
    /** The caller's own password. */
    password: param.optional(z.string().check(z.maxLength(MAX_FIELD_LENGTH))),
    revision,
  },
  nothing,
);
