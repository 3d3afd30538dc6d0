import Cookies from 'js-cookie';
import { DEFAULT_LANGUAGE, languageOf } from '../../i18n/languages';
import { market } from '../contract/markets';
import {
  demoStripDismissedAtom,
  languageAtom,
  marketAtom,
  sessionAtom,
  showLoginAtom,
  type Session,
} from './atoms';
import { readStored, readStoredJson, writeStored } from './browser-storage';
import type { Store } from './environment';
import { connectKept } from './kept-storage';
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

function connectSession(store: Store): void {
  store.set(sessionAtom, readSession());

  // Cookies raise no event, so the tabs of one browser tell each other.
  const otherTabs = new BroadcastChannel('volute-session');
  let heard: Session | null | undefined;
  otherTabs.addEventListener('message', ({ data }: MessageEvent<Session | null>) => {
    heard = data;
    store.set(sessionAtom, data);
    if (data) store.set(showLoginAtom, false);
    heard = undefined;
  });
  store.sub(sessionAtom, () => {
    const session = store.get(sessionAtom);
    if (session === heard) return;
    writeSession(session);
    otherTabs.postMessage(session);
  });
}

function connectMarketAndLanguage(store: Store): void {
  const stored = readStoredJson('localStorage', 'marketInfo', market);
  const storedMarket = stored?.marketCode ? stored : undefined;
  const language = languageOf(readStored('localStorage', 'lang')) ?? languageOf(storedMarket?.marketCode);

  store.set(
    marketAtom,
    storedMarket ?? { marketCode: marketOfBrowser(navigator.languages, DEFAULT_LANGUAGE) },
  );
  store.set(languageAtom, language ?? languageOfBrowser(navigator.languages));

  const writeLanguage = () => writeStored('localStorage', 'lang', store.get(languageAtom));
  writeLanguage();
  store.sub(languageAtom, writeLanguage);
  store.sub(marketAtom, () =>
    writeStored('localStorage', 'marketInfo', JSON.stringify(store.get(marketAtom))),
  );
}

/** Fills the store from cookies and storage, and writes its changes back. Previews never call this. */
export function connectToBrowser(store: Store): void {
  connectSession(store);
  connectMarketAndLanguage(store);
  connectKept(store);

  store.set(demoStripDismissedAtom, readStored('localStorage', 'demoStrip') === 'dismissed');
  store.sub(demoStripDismissedAtom, () => writeStored('localStorage', 'demoStrip', 'dismissed'));
}
