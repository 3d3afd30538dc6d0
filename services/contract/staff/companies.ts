// The staff desk's calls for customers' companies. They need `Feature.companies`.
import type * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { companyDetail, companyFields, detailsParams, inviteParams, memberParams } from '../people/companies';
import { int, nothing, object, page } from '../wire';

const ofCompany = { companyId: param.id };

const listedCompany = object({ ...companyFields, memberCount: int });
export type ListedCompany = z.output<typeof listedCompany>;

/** By name. */
export const getStaffCompanies = staffEndpoint(
  'GET',
  '/staff/company/getAll',
  'customers:read',
  {
    /** Part of its name or tax id, or of a member's name or email address. */
    search: param.optional(param.text(100)),
    ...param.paged,
  },
  page(listedCompany),
);

export const getStaffCompany = staffEndpoint(
  'GET',
  '/staff/company/getById',
  'customers:read',
  ofCompany,
  companyDetail,
);

/**
 * Without a `companyId`, it makes a company that has no members yet. The market and the price group apply to every
 * member at once.
 */
export const saveCompany = staffEndpoint(
  'POST',
  '/staff/company/save',
  'customers:write',
  {
    companyId: param.optionalId,
    revision: param.optional(param.text(100)),
    ...detailsParams,
    marketId: param.id,
    priceGroupId: param.optionalId,
  },
  object({ companyId: int }),
);

export const staffInviteMember = staffEndpoint(
  'POST',
  '/staff/company/invite',
  'customers:write',
  { ...ofCompany, ...inviteParams },
  object({ invitationId: int }),
);

export const staffWithdrawInvitation = staffEndpoint(
  'POST',
  '/staff/company/withdrawInvitation',
  'customers:write',
  { ...ofCompany, invitationId: param.id },
  nothing,
);

/** Unlike the company's own administrators, staff may leave it with no administrator. */
export const staffUpdateMember = staffEndpoint(
  'POST',
  '/staff/company/updateMember',
  'customers:write',
  { ...ofCompany, ...memberParams },
  nothing,
);

export const staffRemoveMember = staffEndpoint(
  'POST',
  '/staff/company/removeMember',
  'customers:write',
  { ...ofCompany, buyerUserId: param.id },
  nothing,
);
