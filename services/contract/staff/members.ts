// The members of staff and their roles. These calls need `Feature.staffRoles`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { MAX_FIELD_LENGTH } from '../people/account-rules';
import { date, int, list, nothing, object, page, text } from '../wire';
import { revision } from './editable';
import { STAFF_ROLES } from './permissions';

const role = z.literal(STAFF_ROLES);
const roles = z.array(role).check(z.minLength(1), z.maxLength(STAFF_ROLES.length));

const member = object({
  memberId: int,
  email: text,
  name: text,
  roles: list(role),
  /** An invited member has not chosen a password yet. */
  status: z.literal(['active', 'invited', 'removed']),
  revision: text,
  createTime: date,
});
export type StaffMember = z.output<typeof member>;

export const getMembers = staffEndpoint(
  'GET',
  '/staff/member/getAll',
  'mall:manage',
  { memberId: param.optionalId, search: param.optional(param.text(100)), ...param.paged },
  page(member),
);

/** Mails a link for choosing a password. It also invites a removed member back, or an invited one again. */
export const inviteMember = staffEndpoint(
  'POST',
  '/staff/member/invite',
  'mall:manage',
  { email: param.requiredText(MAX_FIELD_LENGTH), name: param.requiredText(MAX_FIELD_LENGTH), roles },
  nothing,
);

export const saveMemberRoles = staffEndpoint(
  'POST',
  '/staff/member/save',
  'mall:manage',
  { memberId: param.id, roles, revision },
  nothing,
);

/** Ends the member's sessions at once. Their entries stay in the action log. */
export const removeMember = staffEndpoint(
  'POST',
  '/staff/member/remove',
  'mall:manage',
  { memberId: param.id },
  nothing,
);
