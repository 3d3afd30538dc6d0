// A roster is a company and its members, read under a lock that every change of membership and every decision on
// a request holds. The lock comes before any account's, so it is an advisory one: the company's row comes after.
import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { rolesAllow, type Ability } from '../../../contract/people/company-roles';
import { db } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { accounts, type Account } from '../../schema/people/accounts';
import type { Company } from '../../schema/people/companies';
import { assertRoleAllows } from './abilities';
import { findCompany } from './find-company';

export interface Roster {
  company: Company;
  members: Account[];
}

export const membersOf = (companyId: number): Promise<Account[]> =>
  db().select().from(accounts).where(eq(accounts.companyId, companyId)).orderBy(accounts.id);

/** The members who have an ability and can sign in to use it. */
export const ableTo = (ability: Ability, members: readonly Account[]): Account[] =>
  members.filter(({ disabled, companyRoles }) => !disabled && rolesAllow(companyRoles, ability));

export const memberOf = ({ members }: Roster, accountId: number): Account =>
  found(
    members.find(({ id }) => id === accountId),
    'company.noSuchMember',
  );

export async function lockRoster(companyId: number): Promise<Roster> {
  await advisoryLock('company roster', companyId);
  return { company: await findCompany(companyId), members: await membersOf(companyId) };
}

/** Locks the caller's roster, and checks their roles as they are now, since they may have changed during the wait. */
export async function lockOwnRoster({ id, companyId }: Account, ability?: Ability): Promise<Roster> {
  const roster = companyId === null ? undefined : await lockRoster(companyId);
  const caller = roster?.members.find((member) => member.id === id);
  if (!roster || !caller) throw new Refusal(Code.notFound, 'company.notMember');
  if (ability) assertRoleAllows(caller, ability);
  return roster;
}
