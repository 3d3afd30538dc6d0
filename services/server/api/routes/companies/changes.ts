// Changes to a locked roster, which a company's administrators and staff make alike.
import { eq } from 'drizzle-orm';
import type { ParamsOf } from '../../../../contract/endpoint';
import type * as api from '../../../../contract/people/companies';
import { COMPANY_ROLES, rolesAllow } from '../../../../contract/people/company-roles';
import { db } from '../../../platform/context';
import { accounts } from '../../../schema/people/accounts';
import { companies, type Company } from '../../../schema/people/companies';
import { invitations } from '../../../schema/people/invitations';
import { approvals } from '../../../schema/trade/approvals';
import { isStaff, type SignedInViewer } from '../../../people/accounts/viewer';
import type { CompanyDetails } from '../../../people/membership/found-company';
import { inviteToCompany } from '../../../people/membership/invitations';
import {
  assertKeepsAdministrator,
  leaveCompany,
  setCompanyRoles,
  type Appointment,
} from '../../../people/membership/members';
import { memberOf, type Roster } from '../../../people/companies/roster';
import { findMarket } from '../../../people/markets/markets';
import { lapseRequests } from '../../../trade/approval-queue/lapse';
import { exactMinor } from '../staff/editors/conversions';
import { assertUnchanged } from '../staff/revision';
import { memberRevision } from './present';

type Invite = ParamsOf<typeof api.inviteMember>;

export const detailsOf = ({
  name,
  legalAddress = '',
  taxId = '',
}: Omit<ParamsOf<typeof api.updateCompany>, 'revision'>): CompanyDetails => ({ name, legalAddress, taxId });

const appointmentOf = async (
  { company }: Roster,
  { roles, orderLimit = 0 }: Omit<Invite, 'email'>,
): Promise<Appointment> => ({
  roles: COMPANY_ROLES.filter((role) => roles.includes(role)),
  orderLimit: roles.includes('requester') ? exactMinor(orderLimit, await findMarket(company.marketId)) : 0,
});

export const inviteMember = async (roster: Roster, sent: Invite, viewer: SignedInViewer) => ({
  invitationId: (await inviteToCompany(roster, sent.email, await appointmentOf(roster, sent), viewer)).id,
});

export async function updateMember(
  roster: Roster,
  sent: ParamsOf<typeof api.updateMember>,
  { account }: SignedInViewer,
): Promise<void> {
  const member = memberOf(roster, sent.buyerUserId);
  assertUnchanged(sent.revision, memberRevision(member));
  const appointment = await appointmentOf(roster, sent);
  if (!isStaff(account)) assertKeepsAdministrator(roster, member, appointment.roles);
  await setCompanyRoles(member, appointment);
  if (!rolesAllow(appointment.roles, 'order'))
    await lapseRequests(eq(approvals.accountId, member.id), 'requesterLeft');
}

export async function removeMember(
  roster: Roster,
  memberId: number,
  { account }: SignedInViewer,
): Promise<void> {
  const member = memberOf(roster, memberId);
  if (!isStaff(account)) assertKeepsAdministrator(roster, member, []);
  await leaveCompany(roster, member, account);
  await lapseRequests(eq(approvals.accountId, member.id), 'requesterLeft');
}

/** A limit means nothing in another currency, so a move sets them all to 0, and every requester's order waits. */
export async function setTerms(
  { company }: Roster,
  terms: Pick<Company, 'marketId' | 'priceGroupId'>,
): Promise<void> {
  const moves = terms.marketId !== company.marketId;
  await db()
    .update(accounts)
    .set({ ...terms, ...(moves && { orderLimit: 0 }) })
    .where(eq(accounts.companyId, company.id));
  await db().update(companies).set(terms).where(eq(companies.id, company.id));
  if (!moves) return;
  await lapseRequests(eq(approvals.companyId, company.id), 'marketChanged');
  await db().update(invitations).set({ orderLimit: 0 }).where(eq(invitations.companyId, company.id));
}
