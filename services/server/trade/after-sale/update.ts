import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { AfterSaleState } from '../../../contract/trade/after-sale';
import { db, now } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { onlyRow } from '../../platform/queries/only-row';
import { claims, type AfterSaleEvent, type Claim, type ClaimStep } from '../../schema/trade/after-sale';
import type { LineStanding } from './line-standings';
import { nextAfterSaleState } from './states';

/** This is the only function that changes a claim's state. The claim must be locked. */
export async function transitionClaim(
  claim: Claim,
  event: AfterSaleEvent,
  { note = '', images = [] }: Partial<Pick<ClaimStep, 'note' | 'images'>> = {},
  changes: Partial<Pick<Claim, 'carrierId' | 'trackingNumber' | 'setOff'>> = {},
): Promise<Claim> {
  const state = nextAfterSaleState(claim, event);
  if (state === undefined) throw new Refusal(Code.afterSaleStateForbids, 'claim.stateForbids');
  const history = [...claim.history, { event, at: now().getTime(), note, images }];
  return onlyRow(
    await db()
      .update(claims)
      .set({ ...changes, state, history })
      .where(eq(claims.id, claim.id))
      .returning(),
  );
}

/** Records that `amount` of a granted claim is not to be sent back. With nothing left to send, the claim is done. */
export async function addSetOff(claim: Claim, amount: number): Promise<Claim> {
  const setOff = claim.setOff + amount;
  if (setOff === claim.amount) return transitionClaim(claim, 'setOff', {}, { setOff });
  return onlyRow(await db().update(claims).set({ setOff }).where(eq(claims.id, claim.id)).returning());
}

/** The rejected claims that hold outstanding units of these lines. */
const isRejectedOn = (standings: LineStanding[]) =>
  inIds(
    claims.id,
    standings
      .flatMap((standing) => standing.claims)
      .filter(({ state, beforeShipment }) => beforeShipment && state === AfterSaleState.rejected)
      .map(({ claimId }) => claimId),
  );

/** Frees those units, so that an appeal cannot refund what has since been shipped or cancelled. */
export async function closeRejectedClaims(standings: LineStanding[]): Promise<void> {
  for (const claim of await db().select().from(claims).where(isRejectedOn(standings))) {
    await transitionClaim(claim, 'overtaken');
  }
}

/** For when all of those units ship. The claims can still be appealed, and would then end in credit notes. */
export async function moveRejectedClaimsToShipped(standings: LineStanding[]): Promise<void> {
  await db().update(claims).set({ beforeShipment: false }).where(isRejectedOn(standings));
}
