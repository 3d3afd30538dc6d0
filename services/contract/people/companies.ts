// A buyer's company and its members. These calls need `Feature.companies`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { MEMBERSHIP_PATH } from '../first-call-paths';
import * as param from '../params';
import { currencyFields } from '../trade/lines';
import { bool, date, int, list, nothing, object, price, text } from '../wire';
import { MAX_FIELD_LENGTH } from './account-rules';
import { COMPANY_ROLES } from './company-roles';
import { LEGAL_LIMITS } from './legal-details';

/** The most members and open invitations that a company has together. */
export const MAX_MEMBERS = 200;
export const INVITATION_DAYS = 14;

export const INVITATION_STATES = ['open', 'accepted', 'declined', 'withdrawn', 'expired'] as const;
export type InvitationState = (typeof INVITATION_STATES)[number];

const roles = list(z.enum(COMPANY_ROLES));

const member = object({
  buyerUserId: int,
  name: text,
  email: text,
  position: text,
  roles,
  /** It applies only to a requester. */
  orderLimit: price,
  /** Staff have disabled the account. */
  disabled: bool,
  revision: text,
});
export type Member = z.output<typeof member>;

const invitationFields = { invitationId: int, roles, state: z.enum(INVITATION_STATES), expireTime: date };

const sentInvitation = object({ ...invitationFields, email: text, orderLimit: price });
export type SentInvitation = z.output<typeof sentInvitation>;

const receivedInvitation = object({ ...invitationFields, companyName: text, inviterName: text });
export type ReceivedInvitation = z.output<typeof receivedInvitation>;

export const companyFields = {
  companyId: int,
  name: text,
  legalAddress: text,
  taxId: text,
  marketId: int,
  marketName: text,
  /** 0 for list prices. */
  priceGroupId: int,
  groupName: text,
  ...currencyFields,
  createTime: date,
  revision: text,
};

export const companyDetail = object({
  ...companyFields,
  members: list(member),
  /** Those that are open or have expired unanswered. Only administrators and staff get them. */
  invitations: list(sentInvitation),
});
export type CompanyDetail = z.output<typeof companyDetail>;

/** `companyId` is 0 for a buyer with no company. */
const membership = object({
  buyerUserId: int,
  companyId: int,
  roles,
  orderLimit: price,
  /** Someone other than this member can approve. */
  hasApprover: bool,
  /** The colleagues' requests that this member can decide. */
  toApprove: int,
});
export type Membership = z.output<typeof membership>;

export const detailsParams = {
  name: param.requiredText(LEGAL_LIMITS.legalName),
  legalAddress: param.optional(param.text(LEGAL_LIMITS.legalAddress)),
  taxId: param.optional(param.text(LEGAL_LIMITS.taxId)),
};

const roleParams = {
  roles: z.array(z.enum(COMPANY_ROLES)).check(z.minLength(1), z.maxLength(COMPANY_ROLES.length)),
  /** A requester's orders above this amount wait for approval. Left out, it is 0, so all of them do. */
  orderLimit: param.optional(param.amount),
};

export const inviteParams = { email: param.requiredText(MAX_FIELD_LENGTH), ...roleParams };
export const memberParams = { buyerUserId: param.id, revision: param.requiredText(100), ...roleParams };
const ofInvitation = { invitationId: param.id };

export const getMembership = endpoint('GET', MEMBERSHIP_PATH, 'signedIn', {}, membership);

/** The caller's company. A buyer who has none gets `{}`. */
export const getCompany = endpoint('GET', '/company/get', 'signedIn', {}, companyDetail);

/** For an approved buyer, who becomes its administrator and approver. It starts with a copy of their addresses. */
export const foundCompany = endpoint(
  'POST',
  '/company/found',
  'signedIn',
  {
    ...detailsParams,
    /** 1 hands the founder's earlier orders and other records to the company, for good. */
    ifShareRecords: param.optional(param.flag),
  },
  object({ companyId: int }),
);

export const updateCompany = endpoint(
  'POST',
  '/company/update',
  'signedIn',
  { ...detailsParams, revision: param.requiredText(100) },
  nothing,
);

/** Mails an invitation, which replaces an earlier one to the address. The reply never tells if it has an account. */
export const inviteMember = endpoint(
  'POST',
  '/company/invite',
  'signedIn',
  inviteParams,
  object({ invitationId: int }),
);
export const withdrawInvitation = endpoint(
  'POST',
  '/company/withdrawInvitation',
  'signedIn',
  ofInvitation,
  nothing,
);

/** The latest invitations to the caller's own email address, in any state. */
export const getInvitations = endpoint(
  'GET',
  '/company/getInvitations',
  'signedIn',
  {},
  list(receivedInvitation),
);
export const acceptInvitation = endpoint(
  'POST',
  '/company/acceptInvitation',
  'signedIn',
  ofInvitation,
  nothing,
);
export const declineInvitation = endpoint(
  'POST',
  '/company/declineInvitation',
  'signedIn',
  ofInvitation,
  nothing,
);

export const updateMember = endpoint('POST', '/company/updateMember', 'signedIn', memberParams, nothing);

/** An administrator removes anyone, and any member may name themselves to leave. */
export const removeMember = endpoint(
  'POST',
  '/company/removeMember',
  'signedIn',
  { buyerUserId: param.id },
  nothing,
);
