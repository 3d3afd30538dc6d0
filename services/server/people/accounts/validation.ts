// Validates account details. Each function returns the value as it is stored, or throws a refusal.
import { and, inArray, ne } from 'drizzle-orm';
import { CHINESE_MARKET, readPhone, storedFormsOf } from '../../../../i18n/phones';
import { PASSWORD_PATTERN } from '../../../contract/people/account-rules';
import { Code } from '../../../contract/codes';
import { canonicalEmail } from '../../../contract/people/email-address';
import { db, now } from '../../platform/context';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import type { Market } from '../../schema/people/markets';
import { accounts } from '../../schema/people/accounts';

export function required(value: string | undefined, name: string): string {
  if (!value) throw new Refusal(Code.parameterMissing, 'error.parameterMissing', { name });
  return value;
}

export function validEmail(typed: string): string {
  const email = canonicalEmail(typed);
  if (!email) throw invalid('account.emailInvalid');
  return email;
}

export function validPassword(password: string): string {
  if (!PASSWORD_PATTERN.test(password)) throw invalid('account.passwordWeak');
  return password;
}

export function validPhone(typed: string, { code }: Market): string {
  const { phone, problem } = readPhone(typed, code);
  if (phone) return phone;
  if (problem === 'extension') throw invalid('account.phoneHasExtension');
  if (problem === 'foreign') throw invalid('account.phoneForeign');
  throw invalid(code === CHINESE_MARKET ? 'account.phoneInvalid' : 'account.phoneNotInternational');
}

export function validBirthday(birthday: string): string {
  const date = new Date(birthday);
  const isRealDay = !Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === birthday;
  if (!isRealDay) throw invalid('account.birthdayInvalid');
  if (date > now()) throw invalid('account.birthdayInFuture');
  return birthday;
}

/** Call it in a transaction: the lock keeps two accounts from taking one number at the same moment. */
export async function assertPhoneFree(phone: string, ownerId = 0): Promise<void> {
  const forms = storedFormsOf(phone);
  await advisoryLock(`phone ${forms.join()}`);
  const others = await db().$count(accounts, and(inArray(accounts.phone, forms), ne(accounts.id, ownerId)));
  if (others > 0) throw new Refusal(Code.phoneInUse, 'account.phoneInUse');
}
