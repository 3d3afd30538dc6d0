// Invoices and credit notes, which need `Feature.invoices`, and a company's credit, which needs `Feature.payOnAccount`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { date, int, list, object, page, price, text } from '../wire';
import { currencyFields } from './lines';
import { bankTransfer } from './payment';

/** `open`, `due` and `overdue` have a balance. `settled` is paid or credited in full. */
const INVOICE_STATUSES = ['open', 'due', 'overdue', 'settled', 'creditNote'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

/** An invoice is `due` from this many days before its due date. */
export const DUE_SOON_DAYS = 7;

export const MAX_INVOICE_SEARCH_LENGTH = 100;

/** `unpaid` stands for `open`, `due` and `overdue` together. */
const INVOICE_FILTERS = ['unpaid', ...INVOICE_STATUSES] as const;
export type InvoiceFilter = (typeof INVOICE_FILTERS)[number];

const paymentFields = {
  paymentId: int,
  money: price,
  /** The bank's reference. */
  reference: text,
  receiveTime: date,
  /** Set once staff have taken back a wrong entry, which then counts for nothing. */
  reverseTime: date,
  reverseReason: text,
};

export const invoiceFields = {
  invoiceId: int,
  number: text,
  status: z.literal(INVOICE_STATUSES),
  orderId: int,
  orderFormid: text,
  purchaseOrderNumber: text,
  createTime: date,
  /** Empty for an order that was paid in advance, and for a credit note. */
  dueTime: date,
  /** With tax. A credit note's amounts are positive too. */
  total: price,
  tax: price,
  paid: price,
  /** What credit notes took off an invoice, or what a credit note took off invoices. The rest of one is refunded. */
  credited: price,
  /** `total` − `paid` − `credited`, and 0 for a credit note. */
  balance: price,
  ...currencyFields,
  payments: list(object(paymentFields)),
};

const invoice = object(invoiceFields);
export type Invoice = z.output<typeof invoice>;

export const invoiceQuery = {
  status: param.optional(z.literal(INVOICE_FILTERS)),
  orderId: param.optionalId,
  /** An invoice's number, an order code or a purchase-order number. */
  search: param.optional(param.text(MAX_INVOICE_SEARCH_LENGTH)),
  ...param.paged,
};

/** The buyer's own and their company's. Unpaid ones are listed by due date, and other lists newest first. */
export const getInvoices = endpoint('GET', '/invoice/getAll', 'signedIn', invoiceQuery, page(invoice));

export const creditFields = {
  /** Days from an invoice to its due date. 0 when orders cannot go on account. */
  termsDays: int,
  creditLimit: price,
  /** Unpaid invoices, and what is ordered on account but not invoiced yet. */
  creditUsed: price,
  /** Never below 0. */
  creditLeft: price,
  ...currencyFields,
};

const statement = object({
  ...creditFields,
  /** The unpaid invoices by status. There is one entry for each currency in which something is owed. */
  balances: list(object({ ...currencyFields, open: price, due: price, overdue: price })),
  transfer: bankTransfer,
});
export type Statement = z.output<typeof statement>;

export const getStatement = endpoint('GET', '/invoice/getStatement', 'signedIn', {}, statement);
