import { date, index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { id, instant, optionalText, requiredInstant } from '../../platform/database/columns';
import { issuedDocuments } from './issued-documents';
import { linePartColumns } from './line-part';
import { orderLines, orders } from './orders';

/** Goods of one order that left together. */
export const shipments = pgTable(
  'shipments',
  {
    id: id(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    /** Null for an order that shipped before the mall issued documents. */
    packingListNumber: text().references(() => issuedDocuments.number),
    /** The caller's key, by which a repeated call is recognised. */
    key: text(),
    /** Null if the buyer collects. */
    carrierId: integer(),
    trackingNumber: optionalText(),
    shippedAt: requiredInstant(),
    /** When it counts as received. Null once it is, or once its order has closed. */
    deadline: instant(),
    receivedAt: instant(),
  },
  (table) => [unique('one_shipment_per_key').on(table.orderId, table.key), index().on(table.deadline)],
);

export const shipmentLines = pgTable(
  'shipment_lines',
  {
    shipmentId: integer()
      .notNull()
      .references(() => shipments.id),
    ...linePartColumns(),
  },
  (table) => [primaryKey({ columns: [table.shipmentId, table.orderLineId] })],
);

/** The day on which staff last said that a line's outstanding units would ship. */
export const promisedDates = pgTable('promised_dates', {
  orderLineId: integer()
    .primaryKey()
    .references(() => orderLines.id),
  day: date().notNull(),
});

export type Shipment = typeof shipments.$inferSelect;
export type ShipmentLine = typeof shipmentLines.$inferSelect;
