import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../../../i18n/languages';
import { STAFF_ROLES } from '../../../contract/staff/permissions';
import type { CompanyRole } from '../../../contract/people/company-roles';
import { counter, id, money, optionalText, requiredInstant } from '../../platform/database/columns';
import { companies } from './companies';
import { markets } from './markets';
import { priceGroups } from './price-groups';

export interface OwnTerms {
  auditStatus: number;
  marketId: number;
  priceGroupId: number | null;
}

export const accounts = pgTable(
  'accounts',
  {
    id: id(),
    /** As `canonicalEmail` gives it: in lower case, with the domain in Punycode. */
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    role: text({ enum: ['buyer', 'staff'] })
      .notNull()
      .default('buyer'),
    staffRoles: text({ enum: STAFF_ROLES }).array().notNull().default([]),
    disabled: boolean().notNull().default(false),
    /** An `AuditStatus`. */
    auditStatus: counter(),
    rejectReason: optionalText(),
    marketId: integer()
      .notNull()
      .references(() => markets.id),
    /** For mail: the language of the latest sign-in. */
    language: text({ enum: LANGUAGES }).notNull(),
    /** Granted by staff. The group that the buyer asked for changes no price. */
    priceGroupId: integer().references(() => priceGroups.id),
    requestedGroup: optionalText(),
    /** Points that decide the member level. */
    growth: counter(),
    name: optionalText(),
    sex: optionalText(),
    birthday: optionalText(),
    phone: optionalText(),
    avatar: optionalText(),
    workUnit: optionalText(),
    position: optionalText(),
    mineLocation: optionalText(),
    /** The company as a proforma invoice names it. */
    legalName: optionalText(),
    legalAddress: optionalText(),
    taxId: optionalText(),
    companyId: integer().references(() => companies.id),
    companyRoles: jsonb().$type<CompanyRole[]>().notNull().default([]),
    /** The most that a requester may order at once without approval, in the company's currency. */
    orderLimit: money().notNull().default(0),
    /** What the company's terms replaced when the buyer joined. They get it back when they leave. */
    ownTerms: jsonb().$type<OwnTerms>(),
    createdAt: requiredInstant(),
  },
  (table) => [index().on(table.phone), index().on(table.companyId)],
);

/** A column for the account that a row belongs to. */
export const owner = () =>
  integer()
    .notNull()
    .references(() => accounts.id);

/** The columns of a record that colleagues share: who made it, and for which company if any. */
export const ownerColumns = () => ({
  accountId: owner(),
  companyId: integer().references(() => companies.id),
});

export const tokens = pgTable(
  'tokens',
  {
    hash: text().primaryKey(),
    accountId: integer()
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    expiresAt: requiredInstant(),
  },
  (table) => [index().on(table.accountId)],
);

/** The latest code mailed to an address. */
export const verificationCodes = pgTable('verification_codes', {
  email: text().primaryKey(),
  hash: text().notNull(),
  attempts: counter(),
  expiresAt: requiredInstant(),
});

export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: counter(),
  resetsAt: requiredInstant(),
});

export type Account = typeof accounts.$inferSelect;
