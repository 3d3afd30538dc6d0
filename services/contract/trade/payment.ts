import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { currencyFields } from './lines';
import * as param from '../params';
import { taxLine } from './tax';
import { bool, date, int, list, nothing, object, price, text } from '../wire';

/** The QR cashier of a server that lists no payment capability. */
export const PaymentMode = { weChat: 1, alipay: 2 } as const;
/** `Pay.code` once paid. */
export const PAID_CODE = 'SUCCESS';

/** 0 from other servers, which tell only whether `code` is `PAID_CODE`. */
export const PayOutcome = {
  awaitingPayment: 1,
  /** A receipt is uploaded, and staff have yet to confirm the transfer. */
  awaitingConfirmation: 2,
  paid: 3,
  awaitingGroup: 4,
  /** Cancelled, or its group failed. */
  failed: 5,
  expired: 6,
  /** Nothing is to be paid now: each shipment is invoiced. */
  onAccount: 7,
} as const;

export const bankTransfer = object({
  /** Empty when the mall has not set up an account: the buyer should ask the seller. */
  accountNumber: text,
  accountName: text,
  bankName: text,
  bankAddress: text,
  swift: text,
  /** What the buyer writes on the transfer. */
  reference: text,
  /** The URL of the uploaded receipt. */
  receipt: text,
  /** Why staff turned the last receipt down. */
  receiptRejection: text,
});
export type BankTransfer = z.output<typeof bankTransfer>;

export const pay = object({
  orderId: int,
  collageId: int,
  /** What is left to pay, or what was paid once nothing is. */
  money: price,
  /** The tax in `money`. */
  tax: taxLine,
  /** The QR picture to scan. Empty from the bundled server. */
  url: text,
  code: text,
  ...currencyFields,
  /** A `PayOutcome`. */
  outcome: int,
  /** The shop orders that this payment covers; their ids suit `order/getById`. */
  orders: list(
    object({
      orderId: int,
      orderFormid: text,
      shopName: text,
      state: int,
      price,
      receiptPending: bool,
      payDeadline: date,
    }),
  ),
  /** When the first of them closes unpaid, and the milliseconds until then. Empty once a receipt is uploaded. */
  payDeadline: date,
  time: int,
  transfer: bankTransfer,
});
export type Pay = z.output<typeof pay>;

const target = { orderId: param.id, type: param.integer(1, 3) };

/** To pay one shop's order later. */
export const getPayUrl = endpoint('GET', '/order/getUrl', 'signedIn', { orderId: param.id }, pay);

export const checkPay = endpoint('GET', '/order/checkPay', 'signedIn', target, pay);

/**
 * Needs `Feature.bankTransfer`. `receipt` is a URL from `file/upload`; it stops cancellation. With `seen`, the call
 * replaces no other receipt than that one, which is "" for none.
 */
export const uploadReceipt = endpoint(
  'POST',
  '/order/uploadReceipt',
  'signedIn',
  { ...target, receipt: param.requiredText(500), seen: z.optional(param.text(500)) },
  pay,
);

/** Needs `Feature.demoPayment`: marks the order paid, and no money moves. */
export const demoPay = endpoint(
  'POST',
  '/order/pay',
  'signedIn',
  { ...target, collageId: param.optionalId, money: param.optional(param.amount) },
  nothing,
);
