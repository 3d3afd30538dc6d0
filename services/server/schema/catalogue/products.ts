import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Translations } from '../../../../i18n/languages';
import { UNIT_CODES } from '../../../contract/catalogue/sales-unit';
import { categories } from './categories';
import {
  counter,
  id,
  money,
  optionalText,
  requiredInstant,
  translations,
} from '../../platform/database/columns';
import { markets } from '../people/markets';
import { shopGroups, shops } from './shops';

/** A plain string is the same in every language, as a size is. */
export type Label = string | Translations;

/** One choice that tells a product's skus apart, such as the material. Value codes are unique in a product. */
export interface ProductOption {
  code: string;
  name: Label;
  values: { code: string; name: Label }[];
}

export interface TechnicalRow {
  name: Label;
  value: Label;
}

export const products = pgTable(
  'products',
  {
    id: id(),
    code: text().notNull().unique(),
    shopId: integer()
      .notNull()
      .references(() => shops.id),
    shopGroupId: integer().references(() => shopGroups.id),
    categoryId: integer()
      .notNull()
      .references(() => categories.id),
    name: translations(),
    brief: translations(),
    /** HTML. */
    description: translations(),
    images: jsonb().$type<string[]>().notNull().default([]),
    options: jsonb().$type<ProductOption[]>().notNull().default([]),
    technicalData: jsonb().$type<TechnicalRow[]>().notNull().default([]),
    onSale: boolean().notNull().default(true),
    unitsSold: counter(),
    buyers: counter(),
    updatedAt: requiredInstant(),
  },
  (table) => [
    index().on(table.categoryId),
    index().on(table.shopId, table.categoryId),
    index().on(table.updatedAt, table.id),
    index().on(table.unitsSold, table.id),
    index().on(table.categoryId, table.unitsSold, table.id),
    index().on(table.shopId, table.unitsSold, table.id),
  ],
);

export const salesUnit = () => text({ enum: UNIT_CODES }).notNull().default('');

/** A product's first sku, by position, stands for it in lists. */
export const skus = pgTable(
  'skus',
  {
    id: id(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    partNumber: text().notNull(),
    /** One value code for each of the product's options. */
    valueCodes: jsonb().$type<string[]>().notNull().default([]),
    /** Empty means the product's first picture. */
    image: text().notNull().default(''),
    stock: counter(),
    /** Above 0, what the stock cannot cover is made to order in this many days. */
    leadTimeDays: counter(),
    /** What its price, stock and weight count. A line has at least `minQuantity` of them, in whole packs. */
    unit: salesUnit(),
    minQuantity: integer().notNull().default(1),
    packSize: integer().notNull().default(1),
    weightGrams: counter(),
    /** For customs: the Harmonized System code, and the country of origin as ISO 3166-1 alpha-2. */
    hsCode: optionalText(),
    origin: optionalText(),
    position: counter(),
  },
  (table) => [
    index().on(table.productId, table.position, table.id),
    check('stock_not_negative', sql`${table.stock} >= 0`),
    check('sales_unit_positive', sql`${table.minQuantity} > 0 and ${table.packSize} > 0`),
  ],
);

/** A sku with no price in a market cannot be bought there. */
export const skuPrices = pgTable(
  'sku_prices',
  {
    skuId: integer()
      .notNull()
      .references(() => skus.id, { onDelete: 'cascade' }),
    marketId: integer()
      .notNull()
      .references(() => markets.id),
    price: money().notNull(),
    /** A higher, former price to show struck through. */
    originalPrice: money(),
  },
  (table) => [primaryKey({ columns: [table.skuId, table.marketId] })],
);

export type Product = typeof products.$inferSelect;
export type Sku = typeof skus.$inferSelect;
