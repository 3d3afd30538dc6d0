import type * as z from 'zod/mini';
import { placeFields } from '../people/addresses';
import { endpoint } from '../endpoint';
import { currencyFields, orderLine } from './lines';
import * as param from '../params';
import { bankTransfer } from './payment';
import { bool, date, int, list, nothing, object, page, price, text } from '../wire';
import { taxLine } from './tax';

export const OrderState = {
  pendingPayment: 1,
  pendingShipment: 2,
  pendingReceipt: 3,
  done: 4,
  closed: 5,
  pendingGroup: 6,
} as const;
export type OrderState = (typeof OrderState)[keyof typeof OrderState];

export const GroupState = { forming: 0, formed: 1, failed: 2 } as const;
export type GroupState = (typeof GroupState)[keyof typeof GroupState];

export const CloseReason = {
  none: 0,
  cancelled: 1,
  expired: 2,
  groupFailed: 3,
  /** The group filled before this order was paid. */
  groupFilled: 4,
  refunded: 5,
  cancelledByStaff: 6,
} as const;
export type CloseReason = (typeof CloseReason)[keyof typeof CloseReason];

/** Of an order that was closed after it was paid. */
export const RefundState = { none: 0, due: 1, paid: 2 } as const;
export type RefundState = (typeof RefundState)[keyof typeof RefundState];

export const MAX_ORDER_SEARCH_LENGTH = 100;
export const MAX_LISTED_LINES = 100;

const orderFields = {
  orderId: int,
  /** With `Feature.companies`: the company that it belongs to or 0, and who placed it. */
  companyId: int,
  buyerUserId: int,
  buyerName: text,
  /** The order's code. */
  orderFormid: text,
  shopId: int,
  shopName: text,
  shopLogo: text,
  state: int,
  /** 1 once paid. */
  paymentState: int,
  /** The state of its latest after-sale, as a string; "" for none. */
  afterState: text,
  receiveName: text,
  /** Goods plus freight. */
  orderPrice: price,
  logisticsPrice: price,
  discountPrice: price,
  /** `orderPrice` − `discountPrice`, but 0 in a list while the order is unpaid. */
  price,
  /** A list has the first `MAX_LISTED_LINES` of each order, and `order/getById` has all. */
  skus: list(orderLine),
  /** The carrier's name and the tracking number. */
  express: text,
  deliverFormid: text,
  createTime: date,
  /** Milliseconds until `deadline`. */
  time: int,
  /** 1 when it is done and a line awaits its review. */
  ifNotComment: int,
  shopGroupWorkId: int,
  collageId: int,
  ...currencyFields,
  /** `orderPrice` − `discountPrice`, paid or not. This and the fields below are empty from other servers. */
  payable: price,
  /** `addedTax` of this is part of `price` and `payable` too. */
  tax: taxLine,
  purchaseOrderNumber: text,
  /** The quotation that it was made from, if any. */
  quotationId: int,
  quotationCode: text,
  /** The buyer collects the goods. */
  exWorks: bool,
  /** When the present state ends by itself: to pay, for the group to fill, or to confirm receipt. */
  deadline: date,
  /** A transfer receipt awaits confirmation, so the order cannot be cancelled. */
  receiptPending: bool,
  closeReason: int,
  refundState: int,
  /** What bundle prices took off the lines. `orderPrice` is already net of it. */
  bundleSaving: price,
  /** Money that is owed back, and money that was sent back, for after-sales or because the order closed. */
  refundDue: price,
  refundPaid: price,
  /** These three cover all its lines, also those that a list leaves out. `ifAfter` is 1 if any can be claimed. */
  lineCount: int,
  claimStates: list(int),
  ifAfter: int,
  /** Above 0, the order is on account: each shipment's invoice is due after this many days. */
  termsDays: int,
  /** Some units have shipped. The order stays in `pendingShipment` until the last have. */
  partShipped: bool,
  /** What after-sales took off an order on account in place of a refund. */
  setOff: price,
};

export const order = object(orderFields);
export type Order = z.output<typeof order>;

const groupMembers = list(object({ name: text, headImage: text }));

export const orderDetailFields = {
  ...orderFields,
  receivePhone: text,
  receiveAdress: text,
  address: text,
  ...placeFields,
  remark: text,
  paymentTime: date,
  dileveryTime: date,
  receiveTime: date,
  closeTime: date,
  /** A label, such as "Bank transfer". */
  paymentMode: text,
  transactionId: text,
  /** The shop's phone. */
  chargePersonPhone: text,
  /** `person` is the group's size and `people` how many it lacks. */
  collageDetail: object({
    collageId: int,
    state: int,
    person: int,
    people: int,
    time: int,
    personList: groupMembers,
  }),
  transfer: bankTransfer,
};

export const orderDetail = object(orderDetailFields);
export type OrderDetail = z.output<typeof orderDetail>;

const byId = { orderId: param.id };

export const getOrders = endpoint(
  'GET',
  '/order/getAll',
  'signedIn',
  {
    state: param.optional(param.integer(0, 6)),
    /** An order code, purchase-order number, product name or part number. */
    search: param.optional(param.text(MAX_ORDER_SEARCH_LENGTH)),
    /** 1 keeps orders that await a review. Other servers ignore it. */
    ifNotComment: param.optional(param.flag),
    ...param.paged,
  },
  page(order),
);

export const getOrder = endpoint('GET', '/order/getById', 'signedIn', byId, orderDetail);

/** With the `lostDiscount` of a cancellation quote, it is refused as `priceChanged` if more would be lost by now. */
export const cancelOrder = endpoint(
  'PUT',
  '/order/cancel',
  'signedIn',
  { ...byId, lostDiscount: param.optional(param.amount) },
  nothing,
);

export const confirmReceipt = endpoint('PUT', '/order/confirm', 'signedIn', byId, nothing);

/** Hides a done or closed order from its buyer, unless a refund is owed or an after-sale is open. */
export const deleteOrder = endpoint('DELETE', '/order/delete', 'signedIn', byId, nothing);

/** Newest first. Orders can share a tracking number: without `orderId`, the last one shipped is meant. */
export const getTracking = endpoint(
  'GET',
  '/order/getDilevery',
  'signedIn',
  {
    express: param.optional(param.text(50)),
    deliverFormid: param.requiredText(50),
    orderId: param.optionalId,
  },
  list(object({ time: date, reason: text })),
);

export const getGroupInvite = endpoint(
  'POST',
  '/work/getInvite',
  'signedIn',
  { collageId: param.id, orderId: param.optionalId },
  object({
    collageId: int,
    shopId: int,
    productId: int,
    skuId: int,
    shopGroupWorkId: int,
    productName: text,
    image: text,
    price,
    originalPrice: price,
    /** The group's size. */
    person: int,
    personList: groupMembers,
    time: int,
  }),
);
