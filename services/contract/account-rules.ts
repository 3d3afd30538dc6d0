// What the forms and the server both accept.

export const MAX_FIELD_LENGTH = 50;
export const CODE_LENGTH = 6;
export const CODE_RESEND_SECONDS = 60;

export const EMAIL_PATTERN = /^[\w.!#$%&'*+/=?^`{|}~-]+@(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/i;

/** 8 to 20 characters, among them a letter, a digit and a symbol. */
export const PASSWORD_PATTERN = /^(?=.*\p{L})(?=.*\d)(?=.*[^\p{L}\d\s]).{8,20}$/u;

const CHINESE_MOBILE = { pattern: /^1[3-9]\d{9}$/, maxLength: 11 };
/** The length leaves room for the separators that people type. */
const E164 = { pattern: /^\+[1-9]\d{6,14}$/, maxLength: 20 };

export const phoneRule = (marketCode: string) => (marketCode === 'zh' ? CHINESE_MOBILE : E164);

/** Without spaces, dots, hyphens and brackets: the form in which a number is checked and stored. */
export const tidyPhone = (phone: string): string => phone.replace(/[\s().-]/g, '');

export const isPhone = (phone: string, marketCode: string): boolean =>
  phoneRule(marketCode).pattern.test(tidyPhone(phone));
