import { eq } from 'drizzle-orm';
import type { login, resetPassword } from '../../../contract/people/accounts';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import { db, now } from '../../platform/context';
import { MINUTE } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import { assertPhoneFree, required, validEmail, validPassword, validPhone } from './validation';
import { checkVerificationCode } from './verification-codes';
import { hashPassword, verifyPassword } from './passwords';
import { resetLimits, withFailureLimit } from './rate-limits';
import { accounts, type Account } from '../../schema/people/accounts';
import { revokeTokensOf } from './tokens';
import type { Viewer } from './viewer';
import { announce } from '../../platform/events';

interface LoginCall {
  params: ParamsOf<typeof login>;
  viewer: Viewer;
  clientAddress: string;
}

const windowMs = 15 * MINUTE;
const loginKey = (email: string) => `login as ${email} `;

/** The strictest limit applies per IP address, so that a stranger's guesses do not lock the owner out. */
const passwordLimits = (email: string, clientAddress: string) => [
  { key: `${loginKey(email)}from ${clientAddress}`, max: 10, windowMs },
  { key: `login from ${clientAddress}`, max: 200, windowMs },
  { key: loginKey(email), max: 100, windowMs },
];

async function accountOf(email: string): Promise<Account | undefined> {
  const [account] = await db().select().from(accounts).where(eq(accounts.email, email));
  return account;
}

/** An unknown email address and a wrong password get the same error. */
export async function authenticate({ params, viewer, clientAddress }: LoginCall): Promise<Account> {
  const email = validEmail(params.email);
  const account = await withFailureLimit(passwordLimits(email, clientAddress), async () => {
    const known = await accountOf(email);
    const matches = await verifyPassword(params.password, known?.passwordHash);
    if (!known || !matches) throw new Refusal(Code.wrongCredentials, 'account.wrongCredentials');
    return known;
  });
  if (account.disabled) throw new Refusal(Code.accountDisabled, 'account.disabled');
  await db().update(accounts).set({ language: viewer.language }).where(eq(accounts.id, account.id));
  return account;
}

/** Asks a signed-in person for their password again, under the same limits as logging in. */
export const confirmPassword = (
  { email, passwordHash }: Account,
  password: string,
  clientAddress: string,
  messageKey = 'access.wrongPassword',
): Promise<void> =>
  withFailureLimit(passwordLimits(email, clientAddress), async () => {
    if (!(await verifyPassword(password, passwordHash)))
      throw new Refusal(Code.wrongOriginalPassword, messageKey);
  });

/** Only someone who has the address's code learns whether it is registered. */
export async function register({ params, viewer }: LoginCall): Promise<Account> {
  const email = validEmail(params.email);
  const password = validPassword(params.password);
  const details = {
    name: required(params.name, 'name'),
    workUnit: required(params.workUnit, 'workUnit'),
    position: required(params.position, 'position'),
    mineLocation: required(params.mineLocation, 'mineLocation'),
    phone: validPhone(required(params.phone, 'phone'), viewer.market),
    requestedGroup: params.groupName,
    marketId: viewer.market.id,
    language: viewer.language,
  };

  const withCode = await checkVerificationCode(email, required(params.verificationCode, 'verificationCode'));
  const passwordHash = await hashPassword(password);
  return withCode(async () => {
    const [account] = await db()
      .insert(accounts)
      .values({ ...details, email, passwordHash, createdAt: now() })
      .onConflictDoNothing({ target: accounts.email })
      .returning();
    if (!account) throw new Refusal(Code.alreadyRegistered, 'account.alreadyRegistered');
    await assertPhoneFree(account.phone, account.id);
    await announce({ type: 'registration.created', data: { buyerUserId: account.id } });
    return account;
  });
}

/** Call it in a transaction. Signs the account out everywhere, except with `keptToken`. */
export async function setPasswordHash(
  account: Account,
  passwordHash: string,
  keptToken?: string,
): Promise<void> {
  await db().update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
  await revokeTokensOf(account.id, keptToken);
  await resetLimits(loginKey(account.email));
}

export async function resetByCode(params: ParamsOf<typeof resetPassword>): Promise<void> {
  const email = validEmail(params.email);
  const password = validPassword(params.password);
  const withCode = await checkVerificationCode(email, params.verificationCode);
  const passwordHash = await hashPassword(password);
  await withCode(async () => {
    const account = await accountOf(email);
    if (!account) throw new Refusal(Code.notRegistered, 'account.notRegistered');
    await setPasswordHash(account, passwordHash);
  });
}
