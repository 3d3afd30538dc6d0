import { isDeepStrictEqual } from 'node:util';
import { Code } from '../../../contract/codes';
import { Refusal } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import { lockAccount } from './lock-account';
import type { SignedInViewer } from './viewer';

const membershipIn = ({ companyId, companyRoles, orderLimit, marketId }: Account) =>
  companyId && [companyId, companyRoles, orderLimit, marketId];

/**
 * Locks the viewer's account. The viewer was read before the lock, so this refuses one who has meanwhile joined or
 * left a company, or been given other roles: their purchase would go through on the old terms.
 */
export async function lockViewer({ account }: SignedInViewer): Promise<void> {
  if (!isDeepStrictEqual(membershipIn(await lockAccount(account.id)), membershipIn(account))) {
    throw new Refusal(Code.staleVersion, 'company.rolesChanged');
  }
}
