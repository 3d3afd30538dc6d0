// Facts about the mall that rarely change while a page is open.
import { atom } from 'jotai';
import { getCapabilities } from '../contract/site/get-capabilities';
import { request } from '../contract/endpoint';
import { getMarkets, type Market } from '../contract/people/markets';
import { marketAtom, marketCodeAtom, type MarketChoice } from './atoms';
import { useApi } from './use-api';
import { useAtomValue } from './use-atom';

const ONCE = { revalidateIfStale: false };
const NONE: readonly never[] = [];
const nothingAtom = atom(undefined);

export const useMarkets = (): readonly Market[] => useApi(request(getMarkets), ONCE).data ?? NONE;

/** The chosen market, with the server's description of it once that has loaded. */
export function useMarket(): MarketChoice {
  const marketCode = useAtomValue(marketCodeAtom);
  const listed = useMarkets().find((market) => market.marketCode === marketCode);
  // A first visit copies the listed market into the atom, and that must not draw every price again.
  const stored = useAtomValue<MarketChoice | undefined>(listed ? nothingAtom : marketAtom);
  return listed ?? stored ?? { marketCode };
}

/** Returns undefined while loading. If the call fails, the server is taken to have no capabilities. */
export function useCapabilities(): readonly string[] | undefined {
  const { data, error } = useApi(request(getCapabilities), ONCE);
  return data?.features ?? (error ? NONE : undefined);
}

export const useCapability = (name: string): boolean => useCapabilities()?.includes(name) ?? false;
