import { useState } from 'react';
import { useCapability } from '../../../services/client';
import { exceedsLimit, rolesAllow } from '../../../services/contract/people/company-roles';
import { Feature } from '../../../services/contract/site/capabilities';
import { useMembership } from '../../shared/company/use-membership';

export interface ApprovalNeed {
  isNeeded: boolean;
  limit: number;
  /** The key of the message that says why this member can neither order nor ask. */
  blocker: string | undefined;
  note: string;
  setNote: (note: string) => void;
}

/** Tells whether a purchase of this amount must go to an approver, and keeps the note that goes with it. */
export function useApprovalNeed(payable: number): ApprovalNeed {
  const membership = useMembership();
  const isOffered = useCapability(Feature.approvals);
  const [note, setNote] = useState('');
  const { roles = [], orderLimit: limit = 0 } = membership ?? {};
  const isNeeded = isOffered && exceedsLimit(roles, limit, payable);

  function blockerOf() {
    if (membership && !rolesAllow(roles, 'order')) return 'approval.mayNotOrder';
    return isNeeded && !membership?.hasApprover ? 'approval.noApprover' : undefined;
  }
  return { isNeeded, limit, blocker: blockerOf(), note, setNote };
}
