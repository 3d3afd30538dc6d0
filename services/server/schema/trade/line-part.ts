import { integer } from 'drizzle-orm/pg-core';
import { money } from '../../platform/database/columns';
import { orderLines } from './orders';

/** Some units of an order line, with their part of its amounts of the same names. */
export const linePartColumns = () => ({
  orderLineId: integer()
    .notNull()
    .references(() => orderLines.id),
  quantity: integer().notNull(),
  paid: money().notNull(),
  freightShare: money().notNull(),
  tax: money().notNull(),
  freightTax: money().notNull(),
});
