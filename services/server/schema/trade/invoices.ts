import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id, instant, money, optionalText, requiredInstant } from '../../platform/database/columns';
import { companies } from '../people/companies';
import { markets } from '../people/markets';
import { claims } from './after-sale';
import { issuedDocuments } from './issued-documents';
import { orders } from './orders';
import { shipments } from './shipments';

/** Invoices and credit notes, in their order's currency. A trigger lets only `paid` and `credited` change. */
export const invoices = pgTable(
  'invoices',
  {
    id: id(),
    kind: text({ enum: ['invoice', 'creditNote'] }).notNull(),
    number: text()
      .notNull()
      .unique()
      .references(() => issuedDocuments.number),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    /** An invoice is for a shipment, and a credit note for a claim. */
    shipmentId: integer()
      .unique()
      .references(() => shipments.id),
    claimId: integer()
      .unique()
      .references(() => claims.id),
    /** With `tax`. Both are positive on a credit note too. */
    total: money().notNull(),
    tax: money().notNull(),
    /** The payments that were not reversed, or all of `total` if the order was paid in advance. */
    paid: money().notNull().default(0),
    /** What credit notes took off an invoice, or what a credit note took off invoices. */
    credited: money().notNull().default(0),
    issuedAt: requiredInstant(),
    /** Only the invoice of an order on account has one. */
    dueAt: instant(),
  },
  (table) => [
    index().on(table.orderId),
    index('unpaid_invoices_index')
      .on(table.dueAt)
      .where(sql`${table.kind} = 'invoice' and ${table.paid} + ${table.credited} < ${table.total}`),
    check('invoice_not_overpaid', sql`${table.paid} + ${table.credited} <= ${table.total}`),
  ],
);

/** Money that arrived for the invoice of an order on account. */
export const invoicePayments = pgTable(
  'invoice_payments',
  {
    id: id(),
    invoiceId: integer()
      .notNull()
      .references(() => invoices.id),
    /** The caller's key, by which a repeated call is recognised. */
    key: text().notNull(),
    amount: money().notNull(),
    reference: optionalText(),
    receivedAt: requiredInstant(),
    /** A wrong entry is kept, and counts for nothing from then on. */
    reversedAt: instant(),
    reversalReason: optionalText(),
  },
  (table) => [unique('one_payment_per_key').on(table.invoiceId, table.key)],
);

/** What staff allow a company. Orders on account lock this row, so that they are checked one at a time. */
export const creditTerms = pgTable('credit_terms', {
  companyId: integer()
    .primaryKey()
    .references(() => companies.id),
  /** The limit is in this market's currency, so the terms lapse if the company moves to another. */
  marketId: integer()
    .notNull()
    .references(() => markets.id),
  active: boolean().notNull(),
  days: integer().notNull(),
  creditLimit: money().notNull(),
});

export type Invoice = typeof invoices.$inferSelect;
export type InvoicePayment = typeof invoicePayments.$inferSelect;
export type CreditTerms = typeof creditTerms.$inferSelect;
