// Each step holds the roster's lock. So two approvers take turns, and neither can be removed halfway through.
import { and, eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import {
  refusalOfStep,
  STATE_AFTER,
  type ApprovalStep,
  type StepRefusal,
} from '../../../contract/trade/approval-states';
import { db, now, transaction } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { approvals, type Approval } from '../../schema/trade/approvals';
import { lockAccount } from '../../people/accounts/lock-account';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { lockOwnRoster, memberOf, type Roster } from '../../people/companies/roster';
import { formatAmount } from '../orders/amounts';
import { findApproval, isWaiting } from '../approval-queue/find';
import { notifyAboutRequest } from '../approval-queue/notifications';
import { reviewRequest } from './review';
import { revisionOfTerms } from './terms';

const REFUSALS: Record<StepRefusal, [Code, string]> = {
  notWaiting: [Code.approvalClosed, 'approval.closed'],
  notRequester: [Code.forbidden, 'approval.notRequester'],
  ownRequest: [Code.forbidden, 'approval.ownRequest'],
  notApprover: [Code.forbidden, 'company.mayNot.approve'],
};

/** Takes a step on a request. `act` does its work, and returns what else to store. */
const takeStep = (
  step: ApprovalStep,
  approvalId: number,
  { account }: SignedInViewer,
  act?: (approval: Approval, roster: Roster) => Promise<Partial<Approval>>,
): Promise<void> =>
  transaction(async () => {
    const roster = await lockOwnRoster(account);
    const approval = await findApproval(account, approvalId);
    const { state, accountId, decidedBy } = approval;
    // The same step by the same member is a retry after a lost reply.
    if (state === STATE_AFTER[step] && decidedBy === account.id) return;
    const roles = memberOf(roster, account.id).companyRoles;
    const refused = refusalOfStep(step, state, { isRequester: accountId === account.id, roles });
    if (refused) throw new Refusal(...REFUSALS[refused], { state });

    const outcome = await act?.(approval, roster);
    const { rowCount } = await db()
      .update(approvals)
      .set({ ...outcome, state: STATE_AFTER[step], decidedBy: account.id, decidedAt: now() })
      .where(and(eq(approvals.id, approvalId), isWaiting));
    // A request can lapse without the roster's lock.
    if (!rowCount) throw new Refusal(...REFUSALS.notWaiting, { state: 'lapsed' });
  });

/** Places the orders, but only on the very terms that the approver was shown. */
export const approveRequest = (
  approvalId: number,
  revision: string,
  reason: string,
  viewer: SignedInViewer,
) =>
  takeStep('approve', approvalId, viewer, async (approval, { company }) => {
    const requester = await lockAccount(approval.accountId);
    const { terms, place } = await reviewRequest(
      approval,
      { requester, company, language: viewer.language },
      'locked',
    );
    if (revisionOfTerms(terms) !== revision) throw new Refusal(Code.priceChanged, 'approval.termsChanged');
    await notifyAboutRequest(requester.id, approval, 'approved', {
      name: viewer.account.name,
      total: formatAmount(terms.payable, viewer.market),
      hasChanged: String(revision !== revisionOfTerms(approval.requestedTerms)),
      reason,
    });
    const checkout = await place({ isApproved: true, idempotencyKey: approval.idempotencyKey ?? undefined });
    return { approvedTerms: terms, checkoutId: checkout.id, reason };
  });

export const declineRequest = (approvalId: number, reason: string, viewer: SignedInViewer) =>
  takeStep('decline', approvalId, viewer, async (approval) => {
    await notifyAboutRequest(approval.accountId, approval, 'declined', { name: viewer.account.name, reason });
    return { reason };
  });

export const withdrawRequest = (approvalId: number, viewer: SignedInViewer) =>
  takeStep('withdraw', approvalId, viewer);
