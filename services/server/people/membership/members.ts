import { and, eq, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { Code } from '../../../contract/codes';
import { rolesAllow, type CompanyRole } from '../../../contract/people/company-roles';
import { AuditStatus } from '../../../contract/states';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { accounts, type Account } from '../../schema/people/accounts';
import type { Company } from '../../schema/people/companies';
import { invitations } from '../../schema/people/invitations';
import { priceGroups } from '../../schema/people/price-groups';
import { isStaff } from '../accounts/viewer';
import { notifyBuyer } from '../inbox/notify-buyer';
import { ableTo, type Roster } from '../companies/roster';

export interface Appointment {
  roles: CompanyRole[];
  orderLimit: number;
}

const REMOVED = { title: 'news.removed.title', body: 'news.removed.body', mail: true };

const updateAccount = (id: number, changes: PgUpdateSetSource<typeof accounts>) =>
  db().update(accounts).set(changes).where(eq(accounts.id, id));

/**
 * Makes a locked account a member. The company vouches for it, so it is approved for as long as it stays, and it
 * takes the company's market and price group.
 */
export async function joinCompany(
  account: Account,
  company: Company,
  { roles, orderLimit }: Appointment,
): Promise<void> {
  const { auditStatus, marketId, priceGroupId } = account;
  if (isStaff(account)) throw new Refusal(Code.forbidden, 'company.staffCannotJoin');
  if (auditStatus === AuditStatus.rejected) throw new Refusal(Code.notApproved, 'company.rejectedCannotJoin');
  if (account.companyId !== null) throw new Refusal(Code.forbidden, 'company.inAnother');
  await updateAccount(account.id, {
    companyId: company.id,
    companyRoles: roles,
    orderLimit,
    auditStatus: AuditStatus.approved,
    marketId: company.marketId,
    priceGroupId: company.priceGroupId,
    ownTerms: { auditStatus, marketId, priceGroupId },
  });
}

/** Refuses to leave the company with nobody who can manage it. `roles` are the member's from now on. */
export function assertKeepsAdministrator({ members }: Roster, member: Account, roles: CompanyRole[]): void {
  const others = ableTo('manage', members).filter(({ id }) => id !== member.id);
  if (others.length === 0 && rolesAllow(member.companyRoles, 'manage') && !rolesAllow(roles, 'manage')) {
    throw new Refusal(Code.forbidden, 'company.lastAdministrator');
  }
}

/** Otherwise an administrator could come back through an invitation that they had sent to another address. */
const withdrawInvitationsBy = ({ id }: Account) =>
  db()
    .update(invitations)
    .set({ state: 'withdrawn' })
    .where(and(eq(invitations.invitedBy, id), eq(invitations.state, 'open')));

export async function setCompanyRoles(member: Account, { roles, orderLimit }: Appointment): Promise<void> {
  await updateAccount(member.id, { companyRoles: roles, orderLimit });
  if (!rolesAllow(roles, 'manage')) await withdrawInvitationsBy(member);
}

/** Gives the account back the terms that it had before it joined. What it made as a member stays with the company. */
export async function leaveCompany({ company }: Roster, member: Account, removedBy: Account): Promise<void> {
  const { ownTerms } = member;
  await updateAccount(member.id, {
    ...ownTerms,
    // Staff may have deleted that price group meanwhile.
    priceGroupId: sql`(select id from ${priceGroups} where id = ${ownTerms?.priceGroupId ?? 0})`,
    companyId: null,
    companyRoles: [],
    orderLimit: 0,
    ownTerms: null,
  });
  await withdrawInvitationsBy(member);
  if (removedBy.id !== member.id) await notifyBuyer(member.id, REMOVED, { company: company.name });
}
