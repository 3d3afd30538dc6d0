// Each returns the value as it is stored, or refuses it.
import { and, eq, ne, sql } from 'drizzle-orm';
import { EMAIL_PATTERN, isPhone, PASSWORD_PATTERN, tidyPhone } from '../../contract/account-rules';
import { Code } from '../../contract/codes';
import { db, now } from '../context';
import { Refusal } from '../http/refusal';
import type { Market } from '../markets/tables';
import { accounts } from './tables';

const invalid = (messageKey: string) => new Refusal(Code.parameterInvalid, messageKey);

export function required(value: string | undefined, name: string): string {
  if (!value) throw new Refusal(Code.parameterMissing, 'error.parameterMissing', { name });
  return value;
}

export function validEmail(email: string): string {
  if (!EMAIL_PATTERN.test(email)) throw invalid('account.emailInvalid');
  return email.toLowerCase();
}

export function validPassword(password: string): string {
  if (!PASSWORD_PATTERN.test(password)) throw invalid('account.passwordWeak');
  return password;
}

export function validPhone(phone: string, { code }: Market): string {
  if (!isPhone(phone, code))
    throw invalid(code === 'zh' ? 'account.phoneInvalid' : 'account.phoneNotInternational');
  return tidyPhone(phone);
}

export function validBirthday(birthday: string): string {
  const date = new Date(birthday);
  const isRealDay = date < now() && date.toISOString().slice(0, 10) === birthday;
  if (birthday && !isRealDay) throw invalid('account.birthdayInvalid');
  return birthday;
}

/** Call it in a transaction: the lock keeps two accounts from taking one number at the same moment. */
export async function assertPhoneFree(phone: string, ownerId = 0): Promise<void> {
  await db().execute(sql`select pg_advisory_xact_lock(hashtext(${`phone ${phone}`}))`);
  const others = await db().$count(accounts, and(eq(accounts.phone, phone), ne(accounts.id, ownerId)));
  if (others > 0) throw new Refusal(Code.phoneInUse, 'account.phoneInUse');
}
