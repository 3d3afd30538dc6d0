import { bigint, integer, pgTable, uuid } from 'drizzle-orm/pg-core';

/** Only triggers insert here: a row for each order that a statement has changed, or whose parts it has. */
export const orderChanges = pgTable('order_changes', {
  id: uuid().primaryKey().defaultRandom(),
  orderId: integer().notNull(),
});

/** Where each order's latest change stands in the feed. A cursor is one of these positions. */
export const orderPositions = pgTable('order_positions', {
  orderId: integer().primaryKey(),
  position: bigint({ mode: 'number' }).notNull().unique(),
});
