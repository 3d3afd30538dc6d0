import { and, eq, type SQL } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import { installedPumps, type InstalledPump } from '../../schema/trade/installed-pumps';
import { ownedBy } from '../../people/companies/ownership';

/** Tags that differ only in case are the same. Punctuation counts: P-1.10 is not P-11.0. */
export const tagKey = (tag: string): string => tag.toLowerCase();

const { compare } = new Intl.Collator('en', { numeric: true });

/** By site and tag, with P-9 before P-10. */
export async function pumpsOf(account: Account, where?: SQL): Promise<InstalledPump[]> {
  const pumps = await db()
    .select()
    .from(installedPumps)
    .where(and(ownedBy(installedPumps, account), where));
  return pumps.toSorted((a, b) => compare(a.site, b.site) || compare(a.tag, b.tag));
}

export const findOwnPump = async (account: Account, pumpId: number): Promise<InstalledPump> =>
  found((await pumpsOf(account, eq(installedPumps.id, pumpId)))[0], 'pump.notFound');
