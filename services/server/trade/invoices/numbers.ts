import { sql } from 'drizzle-orm';
import { db } from '../../platform/context';
import { onlyRow } from '../../platform/queries/only-row';
import type { Market } from '../../schema/people/markets';
import { documentSeries } from '../../schema/trade/issued-documents';

const PREFIXES = { packingList: 'PL', invoice: 'INV', creditNote: 'CN' };
const DIGITS = 6;

export type IssuedKind = keyof typeof PREFIXES;

/**
 * Takes the next number, such as `INV-EN-000042`. Each market has its own seller, and so its own series. The series
 * stays locked until the transaction ends, so a rollback leaves no gap, and it must be the last lock that is taken.
 */
export async function takeNumber(kind: IssuedKind, market: Market): Promise<string> {
  const prefix = `${PREFIXES[kind]}-${market.code.toUpperCase()}`;
  const { lastNumber } = onlyRow(
    await db()
      .insert(documentSeries)
      .values({ prefix, lastNumber: 1 })
      .onConflictDoUpdate({
        target: documentSeries.prefix,
        set: { lastNumber: sql`${documentSeries.lastNumber} + 1` },
      })
      .returning(),
  );
  return `${prefix}-${String(lastNumber).padStart(DIGITS, '0')}`;
}
