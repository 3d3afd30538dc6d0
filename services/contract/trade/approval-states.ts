// The life of a request for approval. The server enforces these rules, and the screens offer only what they allow.
import { rolesAllow } from '../people/company-roles';

export const APPROVAL_STATES = ['waiting', 'approved', 'declined', 'withdrawn', 'lapsed'] as const;
export type ApprovalState = (typeof APPROVAL_STATES)[number];

/** Why a request ended with nobody deciding it. */
export const LAPSE_CAUSES = ['requesterLeft', 'marketChanged', 'quotationChanged'] as const;
export type LapseCause = (typeof LAPSE_CAUSES)[number];

/** Every step starts from `waiting`, and all other states are final. */
export const STATE_AFTER = {
  approve: 'approved',
  decline: 'declined',
  withdraw: 'withdrawn',
} as const satisfies Record<string, ApprovalState>;

export type ApprovalStep = keyof typeof STATE_AFTER;

export type StepRefusal = 'notWaiting' | 'notRequester' | 'ownRequest' | 'notApprover';

/** Returns why a member may not take a step, or undefined if they may take it. */
export function refusalOfStep(
  step: ApprovalStep,
  state: ApprovalState,
  member: { isRequester: boolean; roles: readonly string[] },
): StepRefusal | undefined {
  if (step === 'withdraw') {
    if (!member.isRequester) return 'notRequester';
  } else {
    if (member.isRequester) return 'ownRequest';
    if (!rolesAllow(member.roles, 'approve')) return 'notApprover';
  }
  return state === 'waiting' ? undefined : 'notWaiting';
}
