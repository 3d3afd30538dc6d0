import { LOCALES } from '../../../i18n/languages';

export interface Place {
  country: string;
  region: string;
  city: string;
  district: string;
}

const CHINA = 'CN';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

/** Old codes such as UK and SU have names too, but Intl rewrites them. */
const isCurrent = (code: string) => new Intl.Locale(`und-${code}`).region === code;

let codesByName: Map<string, string> | undefined;

function indexCountries(): Map<string, string> {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(isCurrent);
  const index = new Map<string, string>();
  for (const locale of Object.values(LOCALES)) {
    const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
    for (const code of codes) {
      const name = names.of(code);
      if (name) index.set(name.toLowerCase(), code).set(code.toLowerCase(), code);
    }
  }
  return index;
}

/** The ISO code of a country, given as a code or by its name in any of the mall's languages. */
export function countryCode(nameOrCode: string): string | undefined {
  codesByName ??= indexCountries();
  return codesByName.get(nameOrCode.toLowerCase());
}

/** Reads `country-region-city`, or China's `province-city-district`: all that the base protocol sends. */
export function placeOf(location: string): Place {
  const parts = location.split('-').map((part) => part.trim());
  const named = countryCode(parts[0] ?? '');
  const [region = '', city = '', district = ''] = named ? parts.slice(1) : parts;
  return { country: named ?? (/\p{Script=Han}/u.test(region) ? CHINA : ''), region, city, district };
}
