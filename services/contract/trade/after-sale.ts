import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { pictures } from '../people/files';
import { currencyFields, lineKey, orderLine, quantity, someOf } from './lines';
import * as param from '../params';
import { date, int, list, nothing, object, page, price, text } from '../wire';
import { taxLine } from './tax';

export const AfterSaleState = {
  underReview: 1,
  refunding: 2,
  goodsReturning: 3,
  refunded: 4,
  refundFailed: 5,
  rejected: 6,
  platformReview: 7,
  returnRefused: 8,
  closed: 9,
  returnApproved: 10,
} as const;
export type AfterSaleState = (typeof AfterSaleState)[keyof typeof AfterSaleState];

export const AfterSaleType = { refundOnly: 1, returnAndRefund: 2 } as const;
export const GoodsState = { notReceived: 0, received: 1 } as const;
export const AfterSaleTab = { inProgress: 1, done: 2 } as const;
export const MAX_AFTER_SALE_PICTURES = 3;
export const MAX_AFTER_SALE_NOTE_LENGTH = 500;

const afterSaleFields = {
  afterId: int,
  /** The after-sale's code. */
  afterFormid: text,
  orderId: int,
  orderFormid: text,
  /** Other servers leave it 0 in a list. */
  orderState: int,
  afterType: int,
  afterState: int,
  goodsState: int,
  /** The refund. */
  price,
  /** The part of `price` that is taken off what the company owes. Only the rest is sent back. */
  setOff: price,
  skus: list(orderLine),
  shopId: int,
  shopName: text,
  shopLogo: text,
  createTime: date,
  ...currencyFields,
};

export const afterSale = object(afterSaleFields);
export type AfterSale = z.output<typeof afterSale>;

export const afterSaleDetailFields = {
  ...afterSaleFields,
  /** The parts of the refund, with `addedTax` of `tax`. All are 0 from other servers. */
  goods: price,
  freight: price,
  tax: taxLine,
  returnReason: text,
  explain: text,
  /** Why the seller refused. */
  reason: text,
  images: list(text),
  /** Until it closes by itself. Always 0 on the bundled server, where silence never closes a claim. */
  time: int,
  shopPhone: text,
  returnAdress: text,
  returnPerson: text,
  returnPhone: text,
  /** The return's carrier, as a `dictId` and by name, and its tracking number. */
  express: int,
  expressName: text,
  deliverFormid: text,
  /** Newest first. `name` says who acted, `note` what they wrote; `image` is comma-joined. */
  afterHistory: list(object({ title: text, name: text, time: date, image: text, note: text })),
};

const afterSaleDetail = object(afterSaleDetailFields);
export type AfterSaleDetail = z.output<typeof afterSaleDetail>;

const image = pictures(MAX_AFTER_SALE_PICTURES);
const note = param.optional(param.text(MAX_AFTER_SALE_NOTE_LENGTH));
const byId = { afterId: param.id, orderId: param.optionalId };
const claim = {
  orderId: param.id,
  goodsState: param.flag,
  /** On a part-shipped order, goods that were not received are outstanding ones, unless this is 1. */
  ifShipped: param.optional(param.flag),
  skus: someOf(z.object({ skuId: lineKey, number: quantity })),
};

/** The lines, and quantities, that may still be claimed. */
export const getRefundableLines = endpoint(
  'GET',
  '/order/refund',
  'signedIn',
  { orderId: param.id },
  list(orderLine),
);

/** Needs `Feature.refundQuote`: the refund that `after/submit` would ask for. */
export const getRefundQuote = endpoint(
  'POST',
  '/after/getQuote',
  'signedIn',
  claim,
  object({ goods: price, freight: price, tax: taxLine, price }),
);

export const getReasons = endpoint('GET', '/after/getReasonSelect', 'signedIn', {}, list(text));

/**
 * The bundled server computes the refund and ignores `price`. If a line has a claim already, its refusal carries that
 * claim's `afterId`. Other servers return no id.
 */
export const submitAfterSale = endpoint(
  'POST',
  '/after/submit',
  'signedIn',
  {
    ...claim,
    afterType: param.integer(1, 2),
    price: param.optional(param.amount),
    returnReason: param.requiredText(100),
    explain: note,
    image,
  },
  object({ afterId: int }),
);

export const getAfterSales = endpoint(
  'GET',
  '/after/getAll',
  'signedIn',
  { state: param.optional(param.integer(0, 2)), ...param.paged },
  page(afterSale),
);

export const getAfterSale = endpoint(
  'GET',
  '/after/getById',
  'signedIn',
  { afterId: param.id },
  afterSaleDetail,
);

export const withdrawRefund = endpoint('PUT', '/after/returnRefund', 'signedIn', byId, nothing);

export const withdrawReturn = endpoint('PUT', '/after/returnGoods', 'signedIn', byId, nothing);

/** Appeals a rejection. */
export const appeal = endpoint(
  'POST',
  '/after/platform',
  'signedIn',
  { ...byId, reason: param.requiredText(MAX_AFTER_SALE_NOTE_LENGTH), image },
  nothing,
);

export const getCarriers = endpoint(
  'GET',
  '/order/getExpressSelect',
  'signedIn',
  {},
  list(object({ dictId: int, dictName: text })),
);

export const sendReturn = endpoint(
  'POST',
  '/order/returnExpress',
  'signedIn',
  { ...byId, express: param.id, deliverFormid: param.requiredText(50), reason: note, image },
  nothing,
);
