// What administrators do to the list of staff. Each change must be called in a transaction.
import { and, arrayContains, eq, not, sql } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { setPasswordPath } from '../../../contract/people/set-password-path';
import type { StaffRole } from '../../../contract/staff/permissions';
import { AuditStatus } from '../../../contract/states';
import { db, now } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { sendMail } from '../../platform/queue/mail-queue';
import { storefrontLink } from '../../platform/storefront-link';
import { accounts, type Account } from '../../schema/people/accounts';
import { revokeTokensOf } from '../accounts/tokens';
import type { SignedInViewer } from '../accounts/viewer';
import { isSystemAccount } from './system-accounts';

export const isStaffMember = and(eq(accounts.role, 'staff'), not(isSystemAccount));

export const administrators = (): Promise<Account[]> =>
  db()
    .select()
    .from(accounts)
    .where(and(isStaffMember, not(accounts.disabled), arrayContains(accounts.staffRoles, ['administrator'])));

/** Changes run one at a time, so that two administrators cannot remove each other. */
export async function lockMember(memberId: number): Promise<Account> {
  await advisoryLock('staff members');
  const [member] = await db()
    .select()
    .from(accounts)
    .where(and(isStaffMember, eq(accounts.id, memberId)));
  return found(member);
}

/** An administrator who is only invited does not count, because the invitation may never arrive. */
async function assertOtherAdministrator(member: Account): Promise<void> {
  if (member.disabled || !member.staffRoles.includes('administrator')) return;
  if ((await administrators()).some(({ id, passwordHash }) => id !== member.id && passwordHash)) return;
  throw new Refusal(Code.forbidden, 'access.lastAdministrator');
}

export async function setStaffRoles(member: Account, roles: StaffRole[]): Promise<void> {
  if (!roles.includes('administrator')) await assertOtherAdministrator(member);
  await db()
    .update(accounts)
    .set({ staffRoles: [...new Set(roles)] })
    .where(eq(accounts.id, member.id));
}

export async function dismissStaff(member: Account): Promise<void> {
  await assertOtherAdministrator(member);
  await db().update(accounts).set({ disabled: true }).where(eq(accounts.id, member.id));
  await revokeTokensOf(member.id);
}

/**
 * A removed member's old password does not come back. A buyer is never promoted, because whoever registered the
 * address would keep it.
 */
export async function inviteStaff(email: string, name: string, roles: StaffRole[], inviter: SignedInViewer) {
  const invited = { name, staffRoles: [...new Set(roles)], disabled: false, passwordHash: '' };
  const [member] = await db()
    .insert(accounts)
    .values({
      ...invited,
      email,
      role: 'staff',
      auditStatus: AuditStatus.approved,
      marketId: inviter.market.id,
      language: inviter.language,
      createdAt: now(),
    })
    .onConflictDoUpdate({
      target: accounts.email,
      set: invited,
      setWhere: sql`${isStaffMember} and (${accounts.disabled} or ${accounts.passwordHash} = '')`,
    })
    .returning();
  if (!member) throw new Refusal(Code.alreadyRegistered, 'access.addressTaken', { email });

  const values = { inviter: inviter.account.name, link: storefrontLink(setPasswordPath(email, '/staff')) };
  await sendMail({
    to: email,
    subject: inviter.formatMessage('access.invitation.subject'),
    text: inviter.formatMessage('access.invitation.text', values),
  });
}
