import { index, integer, pgTable } from 'drizzle-orm/pg-core';
import type { GroupState } from '../../contract/orders';
import { owner } from '../accounts/tables';
import { campaigns } from '../campaigns/tables';
import { id, instant } from '../database/columns';
import { products } from '../products/tables';

/** Its members are the buyers of its paid orders. */
export const groups = pgTable(
  'groups',
  {
    id: id(),
    campaignId: integer()
      .notNull()
      .references(() => campaigns.id),
    productId: integer()
      .notNull()
      .references(() => products.id),
    starterId: owner(),
    size: integer().notNull(),
    hours: integer().notNull(),
    state: integer().$type<GroupState>().notNull(),
    /** Null until the starter has paid; only then can others join. */
    expiresAt: instant(),
  },
  (table) => [index().on(table.state, table.productId)],
);

export type Group = typeof groups.$inferSelect;
