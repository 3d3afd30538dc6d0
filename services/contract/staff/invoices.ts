// Receivables: invoices, the payments on them, and companies' credit terms.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { creditFields, invoiceFields, invoiceQuery } from '../trade/invoices';
import { bool, int, nothing, object, page, price, text } from '../wire';
import { revision } from './editable';
import { repeatKey } from './shipments';

const MAX_TERMS_DAYS = 365;

const staffInvoice = object({ ...invoiceFields, companyId: int, customer: text, email: text });
export type StaffInvoice = z.output<typeof staffInvoice>;

/** `search` also finds a company's name and a payment's reference. */
export const getStaffInvoices = staffEndpoint(
  'GET',
  '/staff/invoice/getAll',
  'orders:read',
  { ...invoiceQuery, invoiceId: param.optionalId, companyId: param.optionalId },
  page(staffInvoice),
);

/**
 * Records money that arrived for an invoice, up to its balance. A `key` that the invoice has seen returns the same
 * payment, and is refused if the details differ. An invoice takes a `reference` once, whatever the key.
 */
export const recordInvoicePayment = staffEndpoint(
  'POST',
  '/staff/invoice/recordPayment',
  'payments:write',
  {
    invoiceId: param.id,
    key: repeatKey,
    money: param.amount,
    /** The balance that the sender saw. If it has changed, a colleague may have entered this very payment. */
    balance: param.optional(param.amount),
    /** The bank's reference. One transfer that pays several invoices is recorded on each, under the same one. */
    reference: param.optional(param.text(100)),
    /** When the money arrived. Left out, it is now. */
    receiveTime: param.optional(param.text(19)),
  },
  object({ paymentId: int, balance: price }),
);

/** Takes back a payment that was entered wrongly. The entry stays, with the reason. Repeating it changes nothing. */
export const reversePayment = staffEndpoint(
  'POST',
  '/staff/invoice/reversePayment',
  'payments:write',
  { paymentId: param.id, reason: param.requiredText(500) },
  nothing,
);

const companyCredit = object({
  companyId: int,
  name: text,
  ...creditFields,
  /** New orders may go on account. Withdrawn terms keep their `termsDays` and `creditLimit` here. */
  active: bool,
  overdue: price,
  revision: text,
});
export type CompanyCredit = z.output<typeof companyCredit>;

/** Every company, those with terms first. */
export const getCreditTerms = staffEndpoint(
  'GET',
  '/staff/credit/getAll',
  'customers:read',
  { companyId: param.optionalId, search: param.optional(param.text(100)), ...param.paged },
  page(companyCredit),
);

/** The limit is in the currency of the company's market. Orders that are placed already keep their terms. */
export const saveCreditTerms = staffEndpoint(
  'POST',
  '/staff/credit/save',
  'payments:write',
  {
    companyId: param.id,
    active: z.boolean(),
    termsDays: param.integer(1, MAX_TERMS_DAYS),
    creditLimit: param.amount,
    revision,
  },
  nothing,
);
