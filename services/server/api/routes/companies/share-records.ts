import { and, eq, isNull } from 'drizzle-orm';
import { db } from '../../../platform/context';
import { installedPumps } from '../../../schema/trade/installed-pumps';
import { checkouts, orders } from '../../../schema/trade/orders';
import { partLists } from '../../../schema/trade/part-lists';
import { quotations } from '../../../schema/trade/quotations';

/** Every table with `ownerColumns` but the addresses, which are copied instead. */
const SHARED_TABLES = [checkouts, orders, quotations, installedPumps, partLists];

/** Hands a locked account's personal records to its company. */
export async function shareRecords(accountId: number, companyId: number): Promise<void> {
  for (const table of SHARED_TABLES) {
    await db()
      .update(table)
      .set({ companyId })
      .where(and(eq(table.accountId, accountId), isNull(table.companyId)));
  }
}
