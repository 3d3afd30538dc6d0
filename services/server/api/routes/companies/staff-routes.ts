import { eq, inArray, or, sql } from 'drizzle-orm';
import * as api from '../../../../contract/staff/companies';
import { db, now } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { containsText } from '../../../platform/queries/conditions';
import { insertRow } from '../../../platform/queries/insert-row';
import { selectPage, totalOfRows } from '../../../platform/queries/paging';
import { accounts } from '../../../schema/people/accounts';
import { companies } from '../../../schema/people/companies';
import { findCompany } from '../../../people/companies/find-company';
import { withdrawInvitation } from '../../../people/membership/invitations';
import { lockRoster } from '../../../people/companies/roster';
import { existingMarket } from '../../../people/markets/markets';
import { priceGroupOf } from '../../../catalogue/unit-prices/membership';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { matchesBuyer } from '../staff/buyers';
import { assertUnchanged } from '../staff/revision';
import { detailsOf, inviteMember, removeMember, setTerms, updateMember } from './changes';
import { companyRevision, presentCompany, presentCompanyDetail } from './present';

const matchesCompany = (term: string) =>
  or(
    containsText(companies.name, term),
    containsText(companies.taxId, term),
    inArray(companies.id, db().select({ id: accounts.companyId }).from(accounts).where(matchesBuyer(term))),
  );

export const staffCompanyRoutes = [
  route(api.getStaffCompanies, async ({ params, viewer }) => {
    const memberCount = db().$count(accounts, eq(accounts.companyId, companies.id));
    const { total, list } = await selectPage(
      db()
        .select({ company: companies, memberCount, total: totalOfRows })
        .from(companies)
        .where(params.search ? matchesCompany(params.search) : undefined)
        .orderBy(sql`lower(${companies.name})`, companies.id),
      params,
    );
    const present = async ({ company, ...row }: (typeof list)[number]) => ({
      ...(await presentCompany(company, viewer)),
      ...row,
    });
    return { total, list: await Promise.all(list.map(present)) };
  }),

  route(api.getStaffCompany, async ({ params, viewer }) =>
    presentCompanyDetail(await findCompany(params.companyId), viewer, true),
  ),

  staffAction(api.saveCompany, async ({ params }) => {
    const { companyId, marketId } = params;
    const terms = { marketId, priceGroupId: params.priceGroupId || null };
    await existingMarket(marketId);
    if (terms.priceGroupId) found(await priceGroupOf(terms));
    if (!companyId) {
      return {
        companyId: (await insertRow(companies, { ...detailsOf(params), ...terms, createdAt: now() })).id,
      };
    }
    const roster = await lockRoster(companyId);
    assertUnchanged(params.revision, companyRevision(roster.company));
    await setTerms(roster, terms);
    await db().update(companies).set(detailsOf(params)).where(eq(companies.id, companyId));
    return { companyId };
  }),

  staffAction(api.staffInviteMember, async ({ params, viewer }) =>
    inviteMember(await lockRoster(params.companyId), params, viewer),
  ),
  staffAction(api.staffWithdrawInvitation, async ({ params }) =>
    withdrawInvitation(await lockRoster(params.companyId), params.invitationId),
  ),
  staffAction(api.staffUpdateMember, async ({ params, viewer }) =>
    updateMember(await lockRoster(params.companyId), params, viewer),
  ),
  staffAction(api.staffRemoveMember, async ({ params, viewer }) =>
    removeMember(await lockRoster(params.companyId), params.buyerUserId, viewer),
  ),
];
