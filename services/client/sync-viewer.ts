// Updates the session and the market from the viewer header of a reply.
import { atom } from 'jotai';
import type { ReplyViewer } from '../contract/people/viewer';
import { marketAtom, repricingsAtom, sessionAtom, showLoginAtom } from './atoms';

/** The currency, price group and company of the session's last reply. */
const lastPricingAtom = atom({ token: '', terms: '' });

export const endSessionAtom = atom(null, (_get, set) => {
  set(sessionAtom, null);
  set(showLoginAtom, true);
});

/** This is a single write, so that nothing renders or fetches with a half-applied change. */
export const syncViewerAtom = atom(null, (get, set, viewer: ReplyViewer) => {
  const session = get(sessionAtom);
  if (!session) return;
  if (!viewer.buyerUserId) return set(endSessionAtom);

  const { auditStatus, market, priceGroupId, companyId } = viewer;
  if (auditStatus !== session.auditStatus) set(sessionAtom, { ...session, auditStatus });
  if (!viewer.isMarketFixed) return;

  const chosen = get(marketAtom);
  const hasMoved = market.marketCode !== chosen.marketCode;
  // The currency comes with the first price, which may be well ahead of the list of markets.
  if (hasMoved || market.currency !== chosen.currency) set(marketAtom, market);

  const last = get(lastPricingAtom);
  const terms = `${market.currency} ${priceGroupId} ${companyId}`;
  set(lastPricingAtom, { token: session.token, terms });
  if (hasMoved || (last.token === session.token && last.terms !== terms)) {
    set(repricingsAtom, get(repricingsAtom) + 1);
  }
});
