import { boolean, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { Allocation } from '../../../contract/trade/allocations';
import { owner } from '../people/accounts';
import { id } from '../../platform/database/columns';
import { skus } from '../catalogue/products';

/** What a line's units are for: the buyer's references, pump tags and need-by dates. */
export const allocations = () => jsonb().$type<Allocation[]>().notNull().default([]);

export const cartLines = pgTable(
  'cart_lines',
  {
    id: id(),
    accountId: owner(),
    skuId: integer()
      .notNull()
      .references(() => skus.id, { onDelete: 'cascade' }),
    quantity: integer().notNull(),
    allocations: allocations(),
    selected: boolean().notNull().default(true),
    /** The buyer declines the sku's offer. */
    atListPrice: boolean().notNull().default(false),
    /** The idempotency key of the last addition to the line. */
    additionKey: text(),
  },
  (table) => [unique('one_cart_line_per_sku').on(table.accountId, table.skuId)],
);
