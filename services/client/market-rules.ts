import { DEFAULT_LANGUAGE, languageOf, type Language } from '../../i18n/languages';

/** Each market's code is the key of its language. Portuguese has no market of its own. */
export function marketOfBrowser(browserLanguages: readonly string[], fallback: Language): Language {
  return browserLanguages.map(languageOf).find((language) => language && language !== 'pt') ?? fallback;
}

export function languageOfBrowser(
  browserLanguages: readonly string[],
  fallback = DEFAULT_LANGUAGE,
): Language {
  return browserLanguages.map(languageOf).find(Boolean) ?? fallback;
}
