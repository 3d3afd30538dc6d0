import { and, eq } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { AuditStatus } from '../../../contract/states';
import { hashPassword } from '../accounts/passwords';
import { setPasswordHash } from '../accounts/sign-in';
import { accounts, type Account } from '../../schema/people/accounts';
import { revokeTokensOf } from '../accounts/tokens';
import { db, now, transaction } from '../../platform/context';
import { findMarket } from '../markets/markets';
import { SetupError } from '../../platform/errors/setup-error';
import { administrators } from './members';
import type { StaffRole } from '../../../contract/staff/permissions';

/** The password has 96 random bits. Its suffix satisfies the rule that requires a letter, a digit and a symbol. */
async function issuePassword(account: Account): Promise<string> {
  const password = `${randomBytes(12).toString('base64url')}-v1`;
  await setPasswordHash(account, await hashPassword(password));
  return password;
}

async function changeStaff(email: string, change: Partial<Account>): Promise<Account> {
  const [account] = await db()
    .update(accounts)
    .set(change)
    .where(and(eq(accounts.email, email), eq(accounts.role, 'staff')))
    .returning();
  if (!account) throw new SetupError(`${email} is not a member of staff.`);
  return account;
}

/** Returns the new account's password. A buyer is never promoted: whoever registered the address would keep it. */
export const addStaff = (
  email: string,
  name: string,
  staffRoles: StaffRole[] = ['administrator'],
): Promise<string> =>
  transaction(async () => {
    const [account] = await db()
      .insert(accounts)
      .values({
        email,
        name,
        role: 'staff',
        staffRoles,
        auditStatus: AuditStatus.approved,
        passwordHash: '',
        marketId: (await findMarket(undefined)).id,
        language: 'en',
        createdAt: now(),
      })
      .onConflictDoNothing({ target: accounts.email })
      .returning();
    if (account) return issuePassword(account);
    throw new SetupError(
      `${email} already has an account. If it is staff’s, “volute staff reset” gives it a new password; if it is a buyer’s, use another address.`,
    );
  });

/** Returns the new password. It also lets a removed member back in. */
export const resetStaff = (email: string): Promise<string> =>
  transaction(async () => issuePassword(await changeStaff(email, { disabled: false })));

/**
 * Tells whether an administrator is left. Unlike the desk it can remove the last one, since whoever runs commands
 * can add another. The account stays, so that the log still says who did what.
 */
export const removeStaff = (email: string): Promise<boolean> =>
  transaction(async () => {
    await revokeTokensOf((await changeStaff(email, { disabled: true })).id);
    return (await administrators()).length > 0;
  });
