// The state that the browser owns. Data from the server lives in SWR.
import { atom } from 'jotai';
import { DEFAULT_LANGUAGE, type Language } from '../../i18n/languages';
import { AuditStatus } from '../contract/states';
import type { Market } from '../contract/people/markets';

export interface Session {
  token: string;
  auditStatus: number;
  /** Whether the buyer asked to stay signed in for a week. Unknown for a session read back from cookies. */
  remember?: boolean;
}

export const sessionAtom = atom<Session | null>(null);

/** Only the code is known until the list of markets has been read. */
export type MarketChoice = Pick<Market, 'marketCode'> & Partial<Market>;

export const marketAtom = atom<MarketChoice>({ marketCode: 'zh' });
/** Unlike the market, this stays the same when the server's description of it arrives. */
export const marketCodeAtom = atom((get) => get(marketAtom).marketCode);
export const languageAtom = atom<Language>(DEFAULT_LANGUAGE);
export const showLoginAtom = atom(false);
export const demoStripDismissedAtom = atom(false);

export type Audience = 'visitor' | 'signedIn' | 'approved';

export const audienceAtom = atom((get): Audience => {
  const session = get(sessionAtom);
  if (!session) return 'visitor';
  return session.auditStatus === AuditStatus.approved ? 'approved' : 'signedIn';
});

/** Counts the times that the server has moved this buyer to another market, price group or company. */
export const repricingsAtom = atom(0);

/** Changes whenever the same call could get a reply with other prices or another person's records. */
export const viewerKeyAtom = atom(
  (get) => `${get(audienceAtom)}:${get(repricingsAtom)}:${get(sessionAtom)?.token ?? ''}`,
);

/**
 * Counts the times that the cache was emptied, and is part of each key. SWR does not repeat a call for two seconds,
 * even if its reply is gone, so a viewer who came back sooner would wait for ever.
 */
export const cacheGenerationAtom = atom(0);
