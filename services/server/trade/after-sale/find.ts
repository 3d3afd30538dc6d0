import { and, eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import { claims, type Claim } from '../../schema/trade/after-sale';
import { orders, type Order } from '../../schema/trade/orders';
import { assertMayTakeStep } from '../../people/companies/abilities';
import { ownedBy } from '../../people/companies/ownership';
import { lockOrder } from '../locks';

export interface ClaimWithOrder {
  claim: Claim;
  order: Order;
}

/** Without `account`, the claim may be any buyer's. */
export async function findClaim(claimId: number, account?: Account): Promise<ClaimWithOrder> {
  const [row] = await db()
    .select({ claim: claims, order: orders })
    .from(claims)
    .innerJoin(orders, eq(orders.id, claims.orderId))
    .where(and(eq(claims.id, claimId), account && ownedBy(orders, account)));
  return found(row, 'claim.notFound');
}

/** A claim is guarded by its order's lock. */
export async function lockClaim(claimId: number, account?: Account): Promise<ClaimWithOrder> {
  const { order } = await findClaim(claimId, account);
  if (account) assertMayTakeStep(account, order, 'claim');
  await lockOrder(order);
  return findClaim(claimId);
}
