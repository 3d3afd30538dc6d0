import { LOCALES, type Language } from '../../i18n/languages';
import { baseOf, type ApiBases } from '../contract/bases';
import { WITH_PROGRESS, type Call } from '../contract/endpoint';

const TIMEOUT_MS = 20_000;
const FALLBACK_MARKET_ID = 'en';

/** Who is calling. */
export interface Caller {
  token: string;
  /** A market's id or its code. */
  marketId: string;
  language: Language;
  headers?: Record<string, string>;
}

const sentFields = (params: object): [string, unknown][] =>
  Object.entries(params).filter(([, value]) => value !== undefined);

function toFormData(params: object): FormData {
  const form = new FormData();
  for (const [name, value] of sentFields(params))
    form.set(name, value instanceof Blob ? value : String(value));
  return form;
}

/** The arguments of `fetch` for a call. */
export function httpRequest(
  { method, path, params, onProgress }: Call,
  caller: Caller,
  bases: ApiBases,
): [url: string, init: RequestInit] {
  const url = baseOf(path, bases) + path;
  const headers: Record<string, string> = {
    'X-Requested-With': 'XMLHttpRequest',
    'Accept-Language': LOCALES[caller.language],
    marketId: caller.marketId || FALLBACK_MARKET_ID,
    ...(caller.token && { Authorization: caller.token }),
    ...(onProgress && { Accept: WITH_PROGRESS }),
    ...caller.headers,
  };
  const signal = onProgress ? null : AbortSignal.timeout(TIMEOUT_MS);
  const init = { method, headers, credentials: 'include', signal } as const;

  if (method === 'GET') {
    // String() joins an id list with commas, which is what the protocol wants.
    const query = new URLSearchParams(
      sentFields(params).map(([name, value]) => [name, String(value)]),
    ).toString();
    return [query ? `${url}?${query}` : url, init];
  }
  if (Object.values(params).some((value) => value instanceof Blob)) {
    return [url, { ...init, body: toFormData(params) }];
  }
  return [
    url,
    { ...init, headers: { ...headers, 'Content-Type': 'application/json' }, body: JSON.stringify(params) },
  ];
}
