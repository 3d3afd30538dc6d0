import { desc, eq } from 'drizzle-orm';
import * as api from '../../../../contract/people/companies';
import { rolesAllow } from '../../../../contract/people/company-roles';
import { db, transaction } from '../../../platform/context';
import { accounts } from '../../../schema/people/accounts';
import { companies } from '../../../schema/people/companies';
import { invitations } from '../../../schema/people/invitations';
import type { SignedInViewer } from '../../../people/accounts/viewer';
import { foundCompany } from '../../../people/membership/found-company';
import {
  acceptInvitation,
  declineInvitation,
  withdrawInvitation,
} from '../../../people/membership/invitations';
import { ableTo, lockOwnRoster, membersOf, type Roster } from '../../../people/companies/roster';
import { countToApprove } from '../../../trade/approval-queue/find';
import { route, type Call } from '../../routing/route';
import { assertUnchanged } from '../staff/revision';
import { afterJoining } from './after-joining';
import { detailsOf, inviteMember, removeMember, updateMember } from './changes';
import { companyRevision, presentCompanyDetail, presentInvitation } from './present';
import { shareRecords } from './share-records';

const INVITATIONS_SHOWN = 20;

const asAdministrator =
  <Params, Reply>(change: (roster: Roster, params: Params, viewer: SignedInViewer) => Promise<Reply>) =>
  ({ params, viewer }: Call<Params, 'signedIn'>) =>
    transaction(async () => change(await lockOwnRoster(viewer.account, 'manage'), params, viewer));

export const companyRoutes = [
  route(api.getMembership, async ({ viewer: { account, company, major } }) => {
    if (!company) return { buyerUserId: account.id };
    return {
      buyerUserId: account.id,
      companyId: company.id,
      roles: account.companyRoles,
      orderLimit: major(account.orderLimit),
      hasApprover: ableTo('approve', await membersOf(company.id)).some(({ id }) => id !== account.id),
      toApprove: await countToApprove(account),
    };
  }),

  route(api.getCompany, async ({ viewer }) => {
    const { account, company } = viewer;
    return company ? presentCompanyDetail(company, viewer, rolesAllow(account.companyRoles, 'manage')) : null;
  }),

  route(api.foundCompany, ({ params, viewer: { account } }) =>
    transaction(async () => {
      const { id: companyId } = await foundCompany(account.id, detailsOf(params));
      if (params.ifShareRecords) await shareRecords(account.id, companyId);
      return { companyId };
    }),
  ),

  route(
    api.updateCompany,
    asAdministrator(async ({ company }, params) => {
      assertUnchanged(params.revision, companyRevision(company));
      await db().update(companies).set(detailsOf(params)).where(eq(companies.id, company.id));
    }),
  ),

  route(api.inviteMember, asAdministrator(inviteMember)),
  route(
    api.withdrawInvitation,
    asAdministrator((roster, { invitationId }) => withdrawInvitation(roster, invitationId)),
  ),
  route(api.updateMember, asAdministrator(updateMember)),

  route(api.removeMember, ({ params: { buyerUserId }, viewer }) =>
    transaction(async () => {
      const isLeaving = buyerUserId === viewer.account.id;
      await removeMember(
        await lockOwnRoster(viewer.account, isLeaving ? undefined : 'manage'),
        buyerUserId,
        viewer,
      );
    }),
  ),

  route(api.getInvitations, async ({ viewer }) => {
    const rows = await db()
      .select({ invitation: invitations, companyName: companies.name, inviterName: accounts.name })
      .from(invitations)
      .innerJoin(companies, eq(companies.id, invitations.companyId))
      .innerJoin(accounts, eq(accounts.id, invitations.invitedBy))
      .where(eq(invitations.email, viewer.account.email))
      .orderBy(desc(invitations.expiresAt))
      .limit(INVITATIONS_SHOWN);
    return rows.map(({ invitation, ...names }) => ({ ...presentInvitation(invitation), ...names }));
  }),

  route(api.acceptInvitation, ({ params, viewer: { account } }) =>
    transaction(async () => {
      await acceptInvitation(account, params.invitationId);
      await afterJoining(account);
    }),
  ),

  route(api.declineInvitation, ({ params, viewer }) =>
    transaction(() => declineInvitation(viewer.account, params.invitationId)),
  ),
];
