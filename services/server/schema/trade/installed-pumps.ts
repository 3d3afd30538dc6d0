import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { id, optionalText } from '../../platform/database/columns';
import { products } from '../catalogue/products';
import { ownerColumns } from '../people/accounts';

/** A pump that a buyer runs. Orders refer to it by its tag alone, so they may come before it and outlive it. */
export const installedPumps = pgTable(
  'installed_pumps',
  {
    id: id(),
    ...ownerColumns(),
    tag: text().notNull(),
    /** What was ordered under these still counts as the pump's. */
    formerTags: jsonb().$type<string[]>().notNull().default([]),
    site: optionalText(),
    serialNumber: optionalText(),
    /** Its model. */
    productId: integer()
      .notNull()
      .references(() => products.id),
    /** The variants, such as materials, that it has of its model's parts, in rising order. */
    fittedSkuIds: jsonb().$type<number[]>().notNull().default([]),
  },
  (table) => [index().on(table.accountId), index().on(table.companyId)],
);

export type InstalledPump = typeof installedPumps.$inferSelect;
