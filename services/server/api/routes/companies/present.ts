import { toWireDate } from '../../../../contract/dates';
import { toMajor } from '../../../platform/money';
import type { Account } from '../../../schema/people/accounts';
import type { Company } from '../../../schema/people/companies';
import type { Invitation } from '../../../schema/people/invitations';
import { readableEmail } from '../../../people/accounts/readable-email';
import type { Viewer } from '../../../people/accounts/viewer';
import { invitationState, unansweredInvitations } from '../../../people/membership/invitations';
import { membersOf } from '../../../people/companies/roster';
import { findMarket } from '../../../people/markets/markets';
import { priceGroupOf } from '../../../catalogue/unit-prices/membership';
import { presentCurrency } from '../../../trade/orders/amounts';
import { revisionOf } from '../staff/revision';

export const companyRevision = ({ name, legalAddress, taxId, marketId, priceGroupId }: Company): string =>
  revisionOf([name, legalAddress, taxId, marketId, priceGroupId]);

/** The market counts, because the limit is in its currency. */
export const memberRevision = ({ companyRoles, orderLimit, marketId }: Account): string =>
  revisionOf([companyRoles, orderLimit, marketId]);

export const presentInvitation = (invitation: Invitation) => ({
  invitationId: invitation.id,
  roles: invitation.roles,
  state: invitationState(invitation),
  expireTime: toWireDate(invitation.expiresAt),
});

export async function presentCompany(company: Company, { translate }: Viewer) {
  const market = await findMarket(company.marketId);
  return {
    ...company,
    ...presentCurrency(market),
    companyId: company.id,
    marketName: translate(market.name),
    groupName: translate((await priceGroupOf(company))?.name ?? ''),
    createTime: toWireDate(company.createdAt),
    revision: companyRevision(company),
  };
}

export async function presentCompanyDetail(company: Company, viewer: Viewer, withInvitations: boolean) {
  const market = await findMarket(company.marketId);
  const invitations = withInvitations ? await unansweredInvitations(company.id) : [];
  return {
    ...(await presentCompany(company, viewer)),
    members: (await membersOf(company.id)).map((member) => ({
      buyerUserId: member.id,
      name: member.name,
      email: readableEmail(member.email),
      position: member.position,
      roles: member.companyRoles,
      orderLimit: toMajor(member.orderLimit, market),
      disabled: member.disabled,
      revision: memberRevision(member),
    })),
    invitations: invitations.map((invitation) => ({
      ...presentInvitation(invitation),
      email: readableEmail(invitation.email),
      orderLimit: toMajor(invitation.orderLimit, market),
    })),
  };
}
