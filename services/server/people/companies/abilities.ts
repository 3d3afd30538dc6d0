import { Code } from '../../../contract/codes';
import {
  abilityLacking,
  rolesAllow,
  type Ability,
  type OrderStep,
} from '../../../contract/people/company-roles';
import { Refusal } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import type { Owner } from './ownership';

const REFUSALS: Record<Ability, string> = {
  order: 'company.mayNot.order',
  approve: 'company.mayNot.approve',
  payForOthers: 'company.mayNot.payForOthers',
  cancelForOthers: 'company.mayNot.cancelForOthers',
  manage: 'company.mayNot.manage',
};

/** Refuses a member whose roles lack the ability. A buyer with no company has no roles to hold them back. */
export function assertRoleAllows({ companyId, companyRoles }: Account, ability: Ability): void {
  if (companyId !== null && !rolesAllow(companyRoles, ability)) {
    throw new Refusal(Code.forbidden, REFUSALS[ability]);
  }
}

/** Refuses a step that the buyer's roles forbid on a record that they can see. Personal records need no role. */
export function assertMayTakeStep(account: Account, record: Owner, step: OrderStep): void {
  if (record.companyId === null) return;
  const lacking = abilityLacking(account.companyRoles, step, record.accountId === account.id);
  if (lacking) throw new Refusal(Code.forbidden, REFUSALS[lacking]);
}
