// Reads phone numbers, in the forms and on the server. The library is large, so only screens that take a
// number may import this module.
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** The market whose numbers are Chinese mobile numbers without a country code. */
export const CHINESE_MARKET = 'zh';

const CHINESE_MOBILE = /^1[3-9]\d{9}$/;
const CHINA_PREFIX = '+86';

/** `foreign` is a valid number that the Chinese market does not take, though the other markets do. */
type PhoneProblem = 'malformed' | 'extension' | 'foreign';

export type PhoneReading =
  | { phone: string; problem?: undefined }
  | { phone?: undefined; problem: PhoneProblem; country?: string };

/** Removes what address books, word processors and input methods add, which the library would refuse. */
const normalise = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\p{Cf}\s]/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/^(?:tel:)?(\(?)(?:\+|00)/i, '+$1');

/**
 * The number as it is stored: 11 digits in the Chinese market, and E.164 in the others. Only its length is
 * checked, since countries open new ranges of numbers faster than a mall is updated.
 */
export function readPhone(typed: string, marketCode: string): PhoneReading {
  const isChinese = marketCode === CHINESE_MARKET;
  const defaultCountry = isChinese ? 'CN' : undefined;
  const parsed = parsePhoneNumberFromString(normalise(typed), { defaultCountry, extract: false });
  if (!parsed?.isPossible()) return { problem: 'malformed' };
  if (parsed.ext) return { problem: 'extension' };
  if (!isChinese) return { phone: parsed.number };
  if (!parsed.number.startsWith(CHINA_PREFIX)) return { problem: 'foreign', country: parsed.country };
  return CHINESE_MOBILE.test(parsed.nationalNumber)
    ? { phone: parsed.nationalNumber }
    : { problem: 'malformed' };
}

/** The stored form of a number. One that cannot be read is left as it was typed. */
export const storedPhone = (typed: string, marketCode: string): string =>
  readPhone(typed, marketCode).phone ?? typed;

/** A Chinese mobile number is stored with its country code in some markets, and without it in one. */
export function storedFormsOf(phone: string): string[] {
  const national = phone.replace(CHINA_PREFIX, '');
  return CHINESE_MOBILE.test(national) ? [national, CHINA_PREFIX + national] : [phone];
}
