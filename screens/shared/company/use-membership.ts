import { sessionAtom, useApi, useAtomValue, useCapability } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getMembership, type Membership } from '../../../services/contract/people/companies';
import {
  abilityLacking,
  rolesAllow,
  type Ability,
  type OrderStep,
} from '../../../services/contract/people/company-roles';
import { Feature } from '../../../services/contract/site/capabilities';

/** The buyer's roles in their company. It is undefined for a buyer who has none, and until it has loaded. */
export function useMembership(): Membership | undefined {
  const isOffered = useCapability(Feature.companies);
  const isSignedIn = useAtomValue(sessionAtom) !== null;
  const { data } = useApi(isOffered && isSignedIn ? request(getMembership) : undefined, {
    revalidateOnFocus: true,
  });
  return data?.companyId ? data : undefined;
}

/** False only for a member whose roles lack the ability. The server has the last word. */
export function useRoleAllows(ability: Ability): boolean {
  const membership = useMembership();
  return !membership || rolesAllow(membership.roles, ability);
}

/** Returns a function that tells whether the buyer's roles allow a step on this order. */
export function useMayTakeStep(order: {
  companyId: number;
  buyerUserId: number;
}): (step: OrderStep) => boolean {
  const membership = useMembership();
  return (step) =>
    !order.companyId ||
    (membership !== undefined &&
      !abilityLacking(membership.roles, step, order.buyerUserId === membership.buyerUserId));
}
