import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../../../i18n/languages';
import { STAFF_ROLES } from '../../../contract/staff/permissions';
import { counter, id, optionalText, requiredInstant } from '../../platform/database/columns';
import { markets } from './markets';
import { priceGroups } from './price-groups';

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
    createdAt: requiredInstant(),
  },
  (table) => [index().on(table.phone)],
);

/** A column for the account that a row belongs to. */
export const owner = () =>
  integer()
    .notNull()
    .references(() => accounts.id);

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
