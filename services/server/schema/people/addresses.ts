import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { ownerColumns } from './accounts';
import { id, optionalText } from '../../platform/database/columns';

export const addresses = pgTable(
  'addresses',
  {
    id: id(),
    ...ownerColumns(),
    consignee: text().notNull(),
    phone: text().notNull(),
    /** The place as the buyer wrote it. The fields below are what freight is matched on. */
    location: text().notNull(),
    /** ISO 3166-1 alpha-2, or empty when the location names no known country. */
    country: optionalText(),
    region: optionalText(),
    city: optionalText(),
    district: optionalText(),
    postcode: optionalText(),
    street: text().notNull(),
    label: optionalText(),
    isDefault: boolean().notNull().default(false),
  },
  (table) => [index().on(table.accountId), index().on(table.companyId)],
);

export type Address = typeof addresses.$inferSelect;
