import { refusalOfStep, type ApprovalStep } from '../../../services/contract/trade/approval-states';
import type { Approval } from '../../../services/contract/trade/approvals';
import { useMembership } from '../../shared/company/use-membership';

export function useMayTake({ state, requesterId }: Approval): (step: ApprovalStep) => boolean {
  const membership = useMembership();
  return (step) =>
    membership !== undefined &&
    !refusalOfStep(step, state, {
      roles: membership.roles,
      isRequester: membership.buyerUserId === requesterId,
    });
}
