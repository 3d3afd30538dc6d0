import { eq, sql } from 'drizzle-orm';
import { db } from '../../platform/context';
import { accounts } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import type { Owner } from './ownership';

/** A company's orders earn points for the company, so that all its members have one level and one price. */
export async function addGrowth({ accountId, companyId }: Owner, points: number): Promise<void> {
  const table = companyId === null ? accounts : companies;
  await db()
    .update(table)
    .set({ growth: sql`${table.growth} + ${points}` })
    .where(eq(table.id, companyId ?? accountId));
}
