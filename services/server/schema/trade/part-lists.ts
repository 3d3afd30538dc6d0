import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Entry } from '../../../contract/trade/quick-order';
import { id, requiredInstant } from '../../platform/database/columns';
import { ownerColumns } from '../people/accounts';

export const partLists = pgTable(
  'part_lists',
  {
    id: id(),
    ...ownerColumns(),
    name: text().notNull(),
    rows: jsonb().$type<Entry[]>().notNull(),
    version: integer().notNull().default(1),
    updatedAt: requiredInstant(),
    /** The name that the last editor had then. */
    updatedBy: text().notNull(),
  },
  (table) => [index().on(table.accountId), index().on(table.companyId)],
);

export type PartList = typeof partLists.$inferSelect;
