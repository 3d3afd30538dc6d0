import { and, eq } from 'drizzle-orm';
import { toWireDate } from '../../../../../contract/dates';
import type { Endpoint } from '../../../../../contract/endpoint';
import * as api from '../../../../../contract/staff/members';
import { validEmail } from '../../../../people/accounts/validation';
import {
  dismissStaff,
  inviteStaff,
  isStaffMember,
  lockMember,
  setStaffRoles,
} from '../../../../people/staff/members';
import { db } from '../../../../platform/context';
import { selectPage, totalOfRows } from '../../../../platform/queries/paging';
import { accounts, type Account } from '../../../../schema/people/accounts';
import { route, type Call } from '../../../routing/route';
import { staffAction, withStaffLog } from '../../../routing/staff-action';
import { matchesBuyer } from '../buyers';
import { assertUnchanged, revisionOf } from '../revision';

const revisionOfMember = ({ staffRoles, disabled }: Account) => revisionOf([staffRoles, disabled]);

function statusOf({ disabled, passwordHash }: Account): api.StaffMember['status'] {
  if (disabled) return 'removed';
  return passwordHash ? 'active' : 'invited';
}

/** The log names the member by address, since nobody knows their id. */
async function changeMember(
  endpoint: Endpoint,
  call: Call<{ memberId: number }, 'staff'>,
  change: (member: Account) => Promise<void>,
): Promise<void> {
  async function act() {
    const member = await lockMember(call.params.memberId);
    await change(member);
    return member;
  }
  await withStaffLog(endpoint, call, act, ({ email }) => ({ email }));
}

export const memberRoutes = [
  route(api.getMembers, async ({ params: { memberId, search, ...paging } }) => {
    const wanted = and(
      isStaffMember,
      memberId ? eq(accounts.id, memberId) : undefined,
      search ? matchesBuyer(search) : undefined,
    );
    const { total, list } = await selectPage(
      db()
        .select({ member: accounts, total: totalOfRows })
        .from(accounts)
        .where(wanted)
        .orderBy(accounts.disabled, accounts.email),
      paging,
    );
    return {
      total,
      list: list.map(({ member }) => ({
        memberId: member.id,
        email: member.email,
        name: member.name,
        roles: member.staffRoles,
        status: statusOf(member),
        revision: revisionOfMember(member),
        createTime: toWireDate(member.createdAt),
      })),
    };
  }),

  staffAction(api.inviteMember, ({ params: { email, name, roles }, viewer }) =>
    inviteStaff(validEmail(email), name, roles, viewer),
  ),

  route(api.saveMemberRoles, (call) =>
    changeMember(api.saveMemberRoles, call, async (member) => {
      const { roles, revision } = call.params;
      if (revision) assertUnchanged(revision, revisionOfMember(member));
      await setStaffRoles(member, roles);
    }),
  ),

  route(api.removeMember, (call) => changeMember(api.removeMember, call, dismissStaff)),
];
