import { and, count, eq } from 'drizzle-orm';
import type { Viewer } from '../accounts/viewer';
import { db, now } from '../context';
import { amongIds } from '../database/queries';
import { favourites } from './tables';

export type Target = { productId: number } | { shopId: number };

const favouriteOf = (accountId: number, target: Target) =>
  and(
    eq(favourites.accountId, accountId),
    'productId' in target ? eq(favourites.productId, target.productId) : eq(favourites.shopId, target.shopId),
  );

export async function favouriteMark(target: Target, { account }: Viewer) {
  const [favourite] = account
    ? await db().select().from(favourites).where(favouriteOf(account.id, target))
    : [];
  return { ifCollect: Number(favourite !== undefined), collectId: favourite?.id };
}

export async function toggle(accountId: number, target: Target): Promise<void> {
  const removed = await db().delete(favourites).where(favouriteOf(accountId, target)).returning();
  if (removed.length > 0) return;
  await db()
    .insert(favourites)
    .values({ accountId, ...target, createdAt: now() })
    .onConflictDoNothing();
}

export async function followerCounts(shopIds: number[]): Promise<Map<number | null, number>> {
  const rows = await db()
    .select({ shopId: favourites.shopId, followers: count() })
    .from(favourites)
    .where(amongIds(favourites.shopId, shopIds))
    .groupBy(favourites.shopId);
  return new Map(rows.map(({ shopId, followers }) => [shopId, followers]));
}
