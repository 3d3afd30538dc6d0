import { and, eq } from 'drizzle-orm';
import { isOrderable, type Entry } from '../../../contract/trade/quick-order';
import { db, transaction } from '../../platform/context';
import { cartLines } from '../../schema/trade/cart';
import { lockAccount } from '../../people/accounts/lock-account';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { inCartOf } from '../cart/cart';
import { addToCart } from '../cart/quantities';
import { checkEntries, mergeRowsBySku } from './verdicts';

/** The lock makes a repeat wait for a first call that is still running. */
async function skusAddedWith(key: string, accountId: number): Promise<Set<number>> {
  await lockAccount(accountId);
  const lines = await db()
    .select({ skuId: cartLines.skuId })
    .from(cartLines)
    .where(and(inCartOf(accountId), eq(cartLines.additionKey, key)));
  return new Set(lines.map(({ skuId }) => skuId));
}

/** Adds the entries that can be ordered, and gives their verdicts. A repeated `key` only gives those added before. */
export async function addEntries(entries: Entry[], key: string | undefined, viewer: SignedInViewer) {
  const accountId = viewer.account.id;
  const verdicts = await checkEntries(entries, viewer);
  const orderable = verdicts.filter(isOrderable);
  const lines = mergeRowsBySku(orderable);

  return transaction(async () => {
    const added = key ? await skusAddedWith(key, accountId) : new Set<number>();
    if (added.size > 0)
      return verdicts.filter(({ skuId, status }) => status !== 'invalid' && added.has(skuId));
    if (lines.length === 0) return [];
    await addToCart(accountId, lines, key);
    return orderable;
  });
}
