// Quotations, as a buyer sees them. These calls need `Feature.quotations`.
import * as z from 'zod/mini';
import { MAX_DUTY_FIGURE } from '../catalogue/pumps';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { address } from '../people/addresses';
import { bool, date, decimal, int, list, nothing, object, page, price, text } from '../wire';
import { sentAllocations } from './allocations';
import { currencyFields, lineFields, quantity } from './lines';
import { MAX_CELL_LENGTH, MAX_DESCRIPTION_LENGTH } from './quick-order';
import { QUOTATION_STATES } from './quotation-states';
import { taxLine } from './tax';

export const QUOTATION_LIMITS = {
  lines: 500,
  text: 4000,
  search: 100,
  purchaseOrderNumber: 50,
  /** With one request or comment. */
  attachments: 10,
  attachmentBytes: 10 * 2 ** 20,
  comments: 200,
};

/** Documents, spreadsheets, mails, pictures and drawings. */
export const ATTACHMENT_TYPES =
  'pdf doc docx xls xlsx csv txt eml msg jpg jpeg png webp heic tif tiff dwg dxf stp step igs iges zip'.split(
    ' ',
  );

const attachment = object({ attachmentId: int, name: text, size: int });
export type Attachment = z.output<typeof attachment>;

/** Sent as multipart form data, by a buyer or by staff. Only its uploader can read it until a message carries it. */
export const uploadAttachment = endpoint(
  'POST',
  '/quotation/attach',
  'signedIn',
  { file: z.file() },
  attachment,
);

/** The file as it was uploaded. It has no public address. */
export const getAttachment = endpoint(
  'GET',
  '/quotation/getAttachment',
  'signedIn',
  { attachmentId: param.id },
  object({ name: text, base64: text }),
);

export const attachmentIds = param.optional(
  z.array(param.id).check(z.maxLength(QUOTATION_LIMITS.attachments)),
);
export const messageText = param.optional(param.text(QUOTATION_LIMITS.text));
export const purchaseOrderNumber = param.optional(param.text(QUOTATION_LIMITS.purchaseOrderNumber));
export const byQuotationId = { quotationId: param.id };

/** Names a sku, or else gives a part number or a description. */
const requestedLine = z.object({
  skuId: param.optionalId,
  partNumber: param.optional(param.text(MAX_CELL_LENGTH)),
  description: param.optional(param.text(MAX_DESCRIPTION_LENGTH)),
  number: quantity,
  allocations: param.optional(sentAllocations),
});
export type RequestedLine = z.output<typeof requestedLine>;

export const requestedLines = z.array(requestedLine).check(z.maxLength(QUOTATION_LIMITS.lines));

const DUTY_UNITS = ['metric', 'us'] as const;
const dutyFigure = z.number().check(z.gte(0.001), z.lte(MAX_DUTY_FIGURE));

/** In m³/h and metres. `units` is how the buyer reads it. */
const dutyPoint = z.object({ flow: dutyFigure, head: dutyFigure, units: z.literal(DUTY_UNITS) });
export type DutyPoint = z.output<typeof dutyPoint>;

/** A request needs a line, a duty, a note or an attachment. Sent again before it is answered, it adds no second one. */
export const requestQuotation = endpoint(
  'POST',
  '/quotation/request',
  'signedIn',
  {
    lines: requestedLines,
    duty: param.optional(dutyPoint),
    /** Where to deliver. Left out, it is the default address. */
    receiveId: param.optionalId,
    note: messageText,
    attachmentIds,
  },
  object({ quotationId: int }),
);

export const summaryFields = {
  quotationId: int,
  code: text,
  state: z.literal(QUOTATION_STATES),
  /** The current revision's number, or 0 while none has been sent. */
  revision: int,
  validUntil: date,
  payable: price,
  ...currencyFields,
  /** The names of the first lines. */
  firstNames: list(text),
  lineCount: int,
  purchaseOrderNumber: text,
  buyerName: text,
  createTime: date,
  updateTime: date,
};
const summary = object(summaryFields);
export type QuotationSummary = z.output<typeof summary>;

/** `closed` is expired, declined or withdrawn. */
export const QUOTATION_TABS = ['requested', 'quoted', 'accepted', 'closed'] as const;
export const quotationSearch = param.optional(param.text(QUOTATION_LIMITS.search));

/** The buyer's and their company's, the latest changed first. */
export const getQuotations = endpoint(
  'GET',
  '/quotation/getAll',
  'signedIn',
  { tab: param.optional(z.literal(QUOTATION_TABS)), search: quotationSearch, ...param.paged },
  page(summary),
);

/** A line that is not in the catalogue has no `productId`, and no `skuId` either until it is ordered. */
const line = object(lineFields);
export type QuotationLine = z.output<typeof line>;

export const CHANGE_KINDS = [
  'added',
  'removed',
  'quantity',
  'price',
  'leadTime',
  'details',
  'freight',
  'exWorks',
  'delivered',
  'address',
  'tax',
  'note',
  'validity',
  'total',
] as const;

/** `subject` names the line or the shop. A kind fills the counts, the amounts, the dates or none of them. */
const change = object({
  kind: z.literal(CHANGE_KINDS),
  subject: text,
  counts: object({ before: int, after: int }),
  amounts: object({ before: price, after: price }),
  dates: object({ before: date, after: date }),
});
export type QuotationChange = z.output<typeof change>;

export const totalsFields = { goods: price, freight: price, tax: taxLine, payable: price };

const offer = object({
  /** 0 while no revision has been sent. */
  revision: int,
  /** The `id` for `getDocument`. */
  documentId: int,
  sendTime: date,
  validUntil: date,
  note: text,
  /** Without one, the buyer collects the goods, and chooses an address when accepting. */
  receive: address,
  /** Each becomes one order. */
  shops: list(object({ shopId: int, shopName: text, exWorks: bool, freight: price, skus: list(line) })),
  ...totalsFields,
  /** How it differs from the revision before. */
  changes: list(change),
});
export type QuotationOffer = z.output<typeof offer>;

export const EVENT_KINDS = ['request', 'start', 'comment', 'send', 'withdraw', 'accept', 'decline'] as const;

const event = object({
  kind: z.literal(EVENT_KINDS),
  /** The revision that was current afterwards. */
  revision: int,
  name: text,
  byStaff: bool,
  time: date,
  text,
  attachments: list(attachment),
});
export type QuotationEvent = z.output<typeof event>;

export const detailFields = {
  ...summaryFields,
  requestedLines: list(line),
  duty: object({ flow: decimal, head: decimal, units: text }),
  offer,
  /** Why the current revision cannot be accepted just now, such as stock that has run short. */
  obstacles: list(text),
  /** The request to accept it that waits for approval, or 0. */
  approvalId: int,
  orders: list(object({ orderId: int, orderFormid: text })),
  /** Newest first. */
  events: list(event),
};
const detail = object(detailFields);
export type QuotationDetail = z.output<typeof detail>;

/** `revision` asks for an earlier one as the `offer`. */
export const detailParams = { ...byQuotationId, revision: param.optionalId };

export const getQuotation = endpoint('GET', '/quotation/getById', 'signedIn', detailParams, detail);

/** A comment needs a text or an attachment. One that repeats the latest, as after a lost reply, is not added. */
export const commentParams = { ...byQuotationId, text: messageText, attachmentIds };

export const commentOnQuotation = endpoint('POST', '/quotation/comment', 'signedIn', commentParams, nothing);

/** The revision that the caller is looking at. If it is no longer the current one, the call is refused. */
export const seenRevision = param.integer(0, 2 ** 31 - 1);

export const acceptanceParams = {
  ...byQuotationId,
  revision: seenRevision,
  purchaseOrderNumber,
  /** Only for a revision that names no address. */
  receiveId: param.optionalId,
  /** As in `order/submit`: 0 pays in advance. Left out, it is 1 if the buyer's company has terms. */
  onAccount: param.optional(param.flag),
};

/**
 * Makes one order for each shop, at exactly the revision's terms. `orderId` is their checkout's, as from
 * `order/submit`. The same call again gives the same orders.
 */
export const acceptQuotation = endpoint(
  'POST',
  '/quotation/accept',
  'signedIn',
  acceptanceParams,
  object({ orderId: int }),
);

/** Before any revision, this cancels the request. */
export const declineQuotation = endpoint(
  'POST',
  '/quotation/decline',
  'signedIn',
  { ...byQuotationId, revision: seenRevision, reason: messageText },
  nothing,
);
