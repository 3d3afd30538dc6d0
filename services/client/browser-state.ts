import Cookies from 'js-cookie';
import { DEFAULT_LANGUAGE, languageOf } from '../../i18n/languages';
import { market } from '../contract/markets';
import { languageAtom, marketAtom, sessionAtom, type Session } from './atoms';
import { readStored, readStoredJson, writeStored } from './browser-storage';
import type { Store } from './environment';
import { languageOfBrowser, marketOfBrowser } from './market-rules';

const REMEMBERED_DAYS = 7;

function readSession(): Session | null {
  const token = Cookies.get('token');
  return token ? { token, auditStatus: Number(Cookies.get('userAuditStatus') ?? 0) } : null;
}

function writeSession(session: Session | null): void {
  if (!session) {
    Cookies.remove('token');
    Cookies.remove('userAuditStatus');
    return;
  }
  const options = { sameSite: 'lax', secure: location.protocol === 'https:' } as const;
  const isNew = Cookies.get('token') !== session.token;
  const days = isNew && !session.remember ? 1 : REMEMBERED_DAYS;
  // A change of audit status must not extend the token's life.
  if (isNew) Cookies.set('token', session.token, { ...options, expires: days });
  Cookies.set('userAuditStatus', String(session.auditStatus), { ...options, expires: days });
}

/** Fills the store from cookies and storage, and writes its changes back. Previews never call this. */
export function connectToBrowser(store: Store): void {
  const stored = readStoredJson('localStorage', 'marketInfo', market);
  const storedMarket = stored?.marketCode ? stored : undefined;
  const language = languageOf(readStored('localStorage', 'lang')) ?? languageOf(storedMarket?.marketCode);

  store.set(sessionAtom, readSession());
  store.set(
    marketAtom,
    storedMarket ?? { marketCode: marketOfBrowser(navigator.languages, DEFAULT_LANGUAGE) },
  );
  store.set(languageAtom, language ?? languageOfBrowser(navigator.languages));

  store.sub(sessionAtom, () => writeSession(store.get(sessionAtom)));
  store.sub(marketAtom, () =>
    writeStored('localStorage', 'marketInfo', JSON.stringify(store.get(marketAtom))),
  );
  store.sub(languageAtom, () => writeStored('localStorage', 'lang', store.get(languageAtom)));
}
