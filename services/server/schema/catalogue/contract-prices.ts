import { date, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { id, money } from '../../platform/database/columns';
import { companies } from '../people/companies';
import { markets } from '../people/markets';
import { skus } from './products';

/** What one company pays for a sku, from a quantity up, between two days. */
export const contractPrices = pgTable(
  'contract_prices',
  {
    id: id(),
    companyId: integer()
      .notNull()
      .references(() => companies.id),
    /** The price is in this market's currency, so it does not apply while the company is in another market. */
    marketId: integer()
      .notNull()
      .references(() => markets.id),
    skuId: integer()
      .notNull()
      .references(() => skus.id, { onDelete: 'cascade' }),
    minQuantity: integer().notNull(),
    price: money().notNull(),
    /** The first and the last day, as `yyyy-MM-dd`. Null leaves that end open. */
    validFrom: date(),
    validUntil: date(),
  },
  (table) => [index().on(table.skuId, table.companyId), index().on(table.companyId, table.marketId)],
);

export type ContractPrice = typeof contractPrices.$inferSelect;
