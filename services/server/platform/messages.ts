import { createIntl } from '@formatjs/intl';
import { server } from 'virtual:catalogues';
import { LANGUAGES, LOCALES, type Language, type Translations } from '../../../i18n/languages';

export type MessageValues = Record<string, string | number | Date>;

/** A note for the user that is worded later, in their language. */
export type Remark = [messageKey: string, values?: MessageValues];

async function loadFormatter(language: Language) {
  const { default: messages } = await server[language]();
  return [language, createIntl({ locale: LOCALES[language], messages, timeZone: 'UTC' })] as const;
}

const formatters = new Map(await Promise.all(LANGUAGES.map(loadFormatter)));

/** Formats a message of the `server` bundle. */
export const formatMessage = (language: Language, key: string, values?: MessageValues): string =>
  formatters.get(language)?.formatMessage({ id: key }, values) ?? key;

/** Formats the message in every language, to store with a record. */
export const formatInAllLanguages = (key: string, values?: MessageValues): Translations =>
  Object.fromEntries(LANGUAGES.map((language) => [language, formatMessage(language, key, values)]));
