import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { counter, id, optionalText, requiredInstant } from '../../platform/database/columns';
import { markets } from './markets';
import { priceGroups } from './price-groups';

/** A customer whose buyers share their records. An account names its company, and its roles there. */
export const companies = pgTable('companies', {
  id: id(),
  /** As documents name it. */
  name: text().notNull(),
  legalAddress: optionalText(),
  taxId: optionalText(),
  /** Why it pays no tax, such as a certificate's number. Empty unless it is exempt. */
  taxExemption: optionalText(),
  /** The market and the price group are copied to each member's account, where prices are read from. */
  marketId: integer()
    .notNull()
    .references(() => markets.id),
  priceGroupId: integer().references(() => priceGroups.id),
  /** Points that decide the member level of everyone in the company. */
  growth: counter(),
  createdAt: requiredInstant(),
});

export type Company = typeof companies.$inferSelect;
