import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { CurvePoint } from '../../../contract/catalogue/pump-curve';
import { counter, id, translations } from '../../platform/database/columns';
import { products, skus } from './products';

const product = () => integer().references(() => products.id, { onDelete: 'cascade' });

const sku = () =>
  integer()
    .notNull()
    .references(() => skus.id, { onDelete: 'cascade' });

/** A sku fits a pump. Variants of one product at the same position are alternatives, such as other materials. */
export const fitments = pgTable(
  'fitments',
  {
    pumpId: product().notNull(),
    skuId: sku(),
    /** Its number on the pump's drawing; 0 if it is not drawn. */
    position: counter(),
    /** How many one pump takes. */
    quantity: integer().notNull().default(1),
    inWearKit: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.pumpId, table.skuId] }),
    index().on(table.skuId),
    check('quantity_positive', sql`${table.quantity} > 0`),
  ],
);

/** A part number that is no longer made, and the sku that replaces it. `indexProducts` makes it findable. */
export const supersededNumbers = pgTable(
  'superseded_numbers',
  {
    /** `normaliseText(partNumber)`, by which it is looked up. */
    key: text().primaryKey(),
    partNumber: text().notNull(),
    skuId: sku(),
  },
  (table) => [index().on(table.skuId)],
);

/** Where a position is drawn, in percent of the picture's width and height. */
export interface Hotspot {
  position: number;
  x: number;
  y: number;
}

/** A pump's exploded view. Its image is blank while only its hotspots have been imported. */
export const pumpDrawings = pgTable('pump_drawings', {
  pumpId: product().primaryKey(),
  image: text().notNull(),
  hotspots: jsonb().$type<Hotspot[]>().notNull().default([]),
});

/** A pump's performance on clear water at its rated speed. */
export const pumpCurves = pgTable('pump_curves', {
  pumpId: product().primaryKey(),
  /** At least two, by rising flow. The first and last bound the range in which the pump may run. */
  points: jsonb().$type<CurvePoint[]>().notNull(),
});

/** What a buyer downloads from a product's page. */
export const productDocuments = pgTable(
  'product_documents',
  {
    id: id(),
    productId: product().notNull(),
    kind: text({ enum: ['datasheet', 'manual', 'cad'] }).notNull(),
    /** Empty means the name of its kind. */
    title: translations(),
    url: text().notNull(),
  },
  (table) => [index().on(table.productId)],
);

export type DocumentKind = (typeof productDocuments.$inferSelect)['kind'];
