// Purchases that wait for a colleague's approval. These calls need `Feature.approvals`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { address } from '../people/addresses';
import { bool, date, int, list, nothing, object, page, price, text } from '../wire';
import { APPROVAL_STATES, LAPSE_CAUSES } from './approval-states';
import { submissionParams } from './checkout';
import { currencyFields, orderLine } from './lines';
import { acceptanceParams } from './quotations';
import { taxLine } from './tax';

export const MAX_NOTE_LENGTH = 500;
export const LINES_IN_LIST = 3;

export const AMOUNT_PARTS = ['savings', 'freight', 'tax', 'payable'] as const;

const approvalFields = {
  approvalId: int,
  state: z.enum(APPROVAL_STATES),
  /** The quotation that approval would accept, or 0 for a checkout. */
  quotationId: int,
  quotationCode: text,
  requesterId: int,
  requesterName: text,
  createTime: date,
  /** The requester's word to the approver. */
  note: text,
  purchaseOrderNumber: text,
  ...currencyFields,
  payable: price,
  lineCount: int,
  skus: list(orderLine),
  /** Who approved, declined or withdrew it, when it ended, and the reason that they gave. */
  deciderName: text,
  decideTime: date,
  reason: text,
  lapseCause: z.optional(z.enum(LAPSE_CAUSES)),
};

/** It has the first `LINES_IN_LIST` lines and the total, as requested or, once approved, as ordered. */
const approval = object(approvalFields);
export type Approval = z.output<typeof approval>;

/** How the terms differ from those that the requester saw. */
const changes = object({
  /** Lines that can no longer be bought. Approval orders the others. */
  leftOut: list(object({ productName: text, SKU: text, number: int, reason: text })),
  prices: list(object({ productName: text, SKU: text, before: price, after: price })),
  /** In days. 0 is from stock. */
  leadTimes: list(object({ productName: text, SKU: text, before: int, after: int })),
  amounts: list(object({ part: z.enum(AMOUNT_PARTS), before: price, after: price })),
  /** The days to pay on account, or 0 for payment in advance. The two are equal unless that has changed. */
  termsDays: object({ before: int, after: int }),
  /** Its `receiveName` is empty unless the address has changed. */
  formerAddress: address,
});
export type Changes = z.output<typeof changes>;

/** While it waits, the lines and amounts are today's. Once approved, they are those that were ordered. */
const approvalDetail = object({
  ...approvalFields,
  goods: price,
  /** What bundles and coupons take off. */
  savings: price,
  freight: price,
  tax: taxLine,
  /** The days to pay on account, or 0 for payment in advance. */
  termsDays: int,
  /** The request for a quotation can be approved until then. */
  validUntil: date,
  /** The buyer collects some or all of it. */
  exWorks: bool,
  receive: address,
  /** The requester's remarks to the shops. */
  remarks: list(text),
  changes,
  /** Why it cannot be approved as things stand. */
  obstacle: text,
  /** Stands for the terms in this reply. */
  revision: text,
  orders: list(object({ orderId: int, orderFormid: text })),
});
export type ApprovalDetail = z.output<typeof approvalDetail>;

const ofApproval = { approvalId: param.id };
const note = param.optional(param.text(MAX_NOTE_LENGTH));

/**
 * Takes what `order/submit` takes, with its `Idempotency-Key`, and is refused for the same reasons. It takes the
 * lines out of the cart, and holds no stock, price, coupon or credit.
 */
export const requestApproval = endpoint(
  'POST',
  '/approval/request',
  'signedIn',
  { ...submissionParams, note },
  object({ approvalId: int }),
);

/** Takes what `quotation/accept` takes. A quotation has one waiting request at most, which a repeat returns. */
export const requestQuotationApproval = endpoint(
  'POST',
  '/approval/requestQuotation',
  'signedIn',
  { ...acceptanceParams, note },
  object({ approvalId: int }),
);

/** The company's requests, newest first. */
export const getApprovals = endpoint(
  'GET',
  '/approval/getAll',
  'signedIn',
  { ifWaiting: param.optional(param.flag), ...param.paged },
  page(approval),
);

export const getApproval = endpoint('GET', '/approval/getById', 'signedIn', ofApproval, approvalDetail);

/** Places the orders in the requester's name. It is refused with `priceChanged` unless `revision` is current. */
export const approve = endpoint(
  'POST',
  '/approval/approve',
  'signedIn',
  { ...ofApproval, revision: param.requiredText(100), reason: note },
  nothing,
);

export const decline = endpoint(
  'POST',
  '/approval/decline',
  'signedIn',
  { ...ofApproval, reason: param.requiredText(MAX_NOTE_LENGTH) },
  nothing,
);

export const withdraw = endpoint('POST', '/approval/withdraw', 'signedIn', ofApproval, nothing);

/** Adds the lines of a checkout's request to the caller's cart, so that it can be changed and sent again. */
export const copyToCart = endpoint('POST', '/approval/copyToCart', 'signedIn', ofApproval, nothing);
