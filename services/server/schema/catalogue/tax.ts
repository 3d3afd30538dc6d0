import { boolean, integer, pgTable } from 'drizzle-orm/pg-core';
import type { Translations } from '../../../../i18n/languages';
import type { TaxMode } from '../../../contract/trade/tax';
import { translations } from '../../platform/database/columns';
import { markets } from '../people/markets';

/** A market with no row charges no tax. */
export const taxRates = pgTable('tax_rates', {
  marketId: integer()
    .primaryKey()
    .references(() => markets.id),
  name: translations(),
  /** In thousandths of a percent, since rates such as 9.975% exist. */
  rate: integer().notNull(),
  /** Whether the market's prices and freight already include the tax. */
  included: boolean().notNull(),
});

/** How one buyer is taxed at one time. An order keeps a copy, whatever staff set later. */
export interface TaxTerms {
  mode: TaxMode;
  name: Translations;
  rate: number;
  exemption: string;
}
