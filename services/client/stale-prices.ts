// Some screens keep their data while it is read again, so that a half-filled form stays. If the viewer or the
// market has changed meanwhile, its amounts are another currency's or are withheld zeros, and none is shown.
import { atom, useStore } from 'jotai';
import { useLayoutEffect, useState } from 'react';
import { useAtomValue } from './use-atom';
import { useFetcher } from './use-fetcher';

const staleViewsAtom = atom(0);

export const useArePricesStale = (): boolean => useAtomValue(staleViewsAtom) > 0;

/** Call it wherever an earlier reply is kept on screen. True while that reply was priced for someone else. */
export function useStalePriceGuard(showsPreviousReply: boolean): boolean {
  const store = useStore();
  const { pricedFor } = useFetcher();
  const [shownFor, setShownFor] = useState(pricedFor);
  if (!showsPreviousReply && shownFor !== pricedFor) setShownFor(pricedFor);

  const isStale = showsPreviousReply && shownFor !== pricedFor;
  useLayoutEffect(() => {
    if (!isStale) return undefined;
    store.set(staleViewsAtom, (count) => count + 1);
    return () => store.set(staleViewsAtom, (count) => count - 1);
  }, [store, isStale]);
  return isStale;
}
