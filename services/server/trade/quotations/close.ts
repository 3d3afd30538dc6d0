import { now } from '../../platform/context';
import type { Account } from '../../schema/people/accounts';
import type { Quotation } from '../../schema/trade/quotations';
import { lapseRequestsFor } from '../approval-queue/lapse';
import { recordEvent } from './events';
import { updateQuotation } from './find';
import { stateAfter } from './states';

/** Ends a locked quotation without an order. A saved draft stays, since staff may still send a new revision. */
export async function closeQuotation(
  quotation: Quotation,
  step: 'decline' | 'withdraw',
  { revision, reason }: { revision: number; reason?: string | undefined },
  author: Account,
): Promise<void> {
  const state = stateAfter(quotation, step, revision);
  const closed = await updateQuotation(quotation, { state, unanswered: false, updatedAt: now() });
  await lapseRequestsFor(quotation.id);
  await recordEvent(closed, author, { kind: step, text: reason });
}
