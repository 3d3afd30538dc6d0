import { and, eq, type SQL } from 'drizzle-orm';
import type { LapseCause } from '../../../contract/trade/approval-states';
import { db, now } from '../../platform/context';
import { approvals } from '../../schema/trade/approvals';
import { isWaiting } from './find';
import { notifyAboutRequest } from './notifications';

/** Ends the waiting requests that match `wanted`, and tells the requesters who can still send them again. */
export async function lapseRequests(wanted: SQL, lapseCause: LapseCause): Promise<void> {
  const lapsed = await db()
    .update(approvals)
    .set({ state: 'lapsed', lapseCause, decidedAt: now() })
    .where(and(wanted, isWaiting))
    .returning({ id: approvals.id, accountId: approvals.accountId });
  if (lapseCause === 'requesterLeft') return;
  for (const approval of lapsed) await notifyAboutRequest(approval.accountId, approval, 'lapsed');
}

/** Call it with the quotation locked, when its current revision can no longer be accepted. */
export const lapseRequestsFor = (quotationId: number): Promise<void> =>
  lapseRequests(eq(approvals.quotationId, quotationId), 'quotationChanged');
