import { integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { bytes, id, requiredInstant } from '../../platform/database/columns';
import { orders } from './orders';

/** A PDF that staff attached to an order. It has no public address, unlike an upload. */
export const orderAttachments = pgTable(
  'order_attachments',
  {
    id: id(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    title: text().notNull(),
    fileName: text().notNull(),
    content: bytes().notNull(),
    /** The SHA-256 of `content`. */
    digest: text().notNull(),
    createdAt: requiredInstant(),
  },
  (table) => [unique('one_attachment_per_content').on(table.orderId, table.digest)],
);
