import { sql } from 'drizzle-orm';
import type { ParamsOf } from '../../../contract/endpoint';
import { amount } from '../../../contract/params';
import type { RowVerdict, setPrices } from '../../../contract/staff/erp';
import type { Viewer } from '../../people/accounts/viewer';
import { allMarkets } from '../../people/markets/markets';
import { db } from '../../platform/context';
import { toMajor, toMinor } from '../../platform/money';
import { inIds } from '../../platform/queries/conditions';
import { skuPrices } from '../../schema/catalogue/products';
import type { Market } from '../../schema/people/markets';
import { matchRows } from './match-rows';

type Row = ParamsOf<typeof setPrices>['rows'][number];

export interface PriceVerdict extends Partial<RowVerdict> {
  market: string;
  price?: number;
  priceBefore?: number;
}

/** The key of the message that says what is wrong with a row's amounts. */
function faultIn({ price, formerPrice = 0 }: Row, market: Market): string | undefined {
  const isExact = (value: number) =>
    amount.safeParse(value).success && toMajor(toMinor(value, market), market) === value;
  // A price of 0 would take the part out of the market, and is more often a field that was left empty.
  if (price <= 0 || !isExact(price) || !isExact(formerPrice)) return 'erp.wrongAmount';
  return formerPrice > 0 && formerPrice < price ? 'erp.formerPriceLower' : undefined;
}

/** Call it in a transaction. */
export async function applyPrices(rows: Row[], viewer: Viewer): Promise<PriceVerdict[]> {
  const matched = await matchRows(rows, viewer, ({ market }) => market);
  const markets = await allMarkets();
  const skuIds = matched.map(({ skuId }) => skuId);
  const stored = await db().select().from(skuPrices).where(inIds(skuPrices.skuId, skuIds));
  const byTarget = new Map(stored.map((row) => [`${row.skuId} ${row.marketId}`, row]));

  const changes: (typeof skuPrices.$inferInsert)[] = [];
  const verdicts = matched.map(({ row, skuId, problem }): PriceVerdict => {
    const part = { partNumber: row.partNumber, skuId, market: row.market };
    const invalid = (message: string): PriceVerdict => ({ ...part, verdict: 'invalid', message });
    if (problem) return { ...part, ...problem };
    const market = markets.find(({ code }) => code === row.market);
    if (!market)
      return invalid(
        viewer.formatMessage('erp.noMarket', { codes: markets.map(({ code }) => code).join(', ') }),
      );
    const fault = faultIn(row, market);
    if (fault)
      return invalid(viewer.formatMessage(fault, { currency: market.currency, decimals: market.decimals }));

    const before = byTarget.get(`${skuId} ${market.id}`);
    const price = toMinor(row.price, market);
    const former = row.formerPrice === undefined ? before?.originalPrice : toMinor(row.formerPrice, market);
    const originalPrice = former || null;
    const isSame = price === before?.price && originalPrice === before.originalPrice;
    if (!isSame) changes.push({ skuId, marketId: market.id, price, originalPrice });
    const priceBefore = toMajor(before?.price ?? 0, market);
    return { ...part, verdict: isSame ? 'unchanged' : 'updated', price: row.price, priceBefore };
  });

  if (changes.length > 0) {
    await db()
      .insert(skuPrices)
      .values(changes)
      .onConflictDoUpdate({
        target: [skuPrices.skuId, skuPrices.marketId],
        set: { price: sql`excluded.price`, originalPrice: sql`excluded.original_price` },
      });
  }
  return verdicts;
}
