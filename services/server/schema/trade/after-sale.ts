import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { AfterSaleDecision } from '../../../contract/staff/trade';
import type { AfterSaleState } from '../../../contract/trade/after-sale';
import { id, money, optionalText, requiredInstant } from '../../platform/database/columns';
import { linePartColumns } from './line-part';
import { orders } from './orders';

export type AfterSaleEvent = AfterSaleDecision | 'withdraw' | 'appeal' | 'sendGoods' | 'overtaken' | 'setOff';

export interface ClaimStep {
  event: AfterSaleEvent | 'apply' | 'closeRest';
  /** Milliseconds since the epoch. */
  at: number;
  note: string;
  images: string[];
}

/** A buyer's application for a refund or a return. */
export const claims = pgTable(
  'claims',
  {
    id: id(),
    code: text().notNull().unique(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    /** An `AfterSaleType`. */
    type: integer().notNull(),
    state: integer().$type<AfterSaleState>().notNull(),
    received: boolean().notNull(),
    /** It cancels units that have not shipped. Otherwise it is about shipped ones, and ends in a credit note. */
    beforeShipment: boolean().notNull().default(false),
    amount: money().notNull(),
    /** The part of `amount` that had not been paid, and so is not sent back. */
    setOff: money().notNull().default(0),
    reason: text().notNull(),
    carrierId: integer(),
    trackingNumber: optionalText(),
    /** Oldest first, starting with the application. */
    history: jsonb().$type<ClaimStep[]>().notNull(),
    createdAt: requiredInstant(),
  },
  (table) => [index().on(table.orderId)],
);

export const claimLines = pgTable(
  'claim_lines',
  {
    claimId: integer()
      .notNull()
      .references(() => claims.id),
    ...linePartColumns(),
    // Claims from before the mall charged tax have none.
    tax: money().notNull().default(0),
    freightTax: money().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.claimId, table.orderLineId] })],
);

export type Claim = typeof claims.$inferSelect;
