import { createContext, use, useMemo } from 'react';
import type { Call } from '../contract/endpoint';
import { cacheGenerationAtom, languageAtom, marketCodeAtom, viewerKeyAtom } from './atoms';
import type { Environment } from './environment';
import { retryWhileInFlight } from './other-server/repeated-reads';
import { sendCall } from './transport/send-call';
import { useAtomValue } from './use-atom';

export interface Fetcher {
  /** An SWR key. Equal calls share one, unless the market, language or viewer differs. */
  keyOf: (call: Call) => readonly [path: string, params: object, scope: string];
  fetch: (call: Call) => Promise<unknown>;
  /** The viewer and market whose prices the replies hold. */
  pricedFor: string;
}

export const FetcherContext = createContext<Fetcher | null>(null);

export function useFetcher(): Fetcher {
  const fetcher = use(FetcherContext);
  if (!fetcher) throw new Error('Wrap this component in <EnvironmentProvider>.');
  return fetcher;
}

/** Creates the fetcher for the current viewer, market and language. One is shared by the whole page. */
export function useScopedFetcher(environment: Environment): Fetcher {
  const marketCode = useAtomValue(marketCodeAtom);
  const language = useAtomValue(languageAtom);
  const viewer = useAtomValue(viewerKeyAtom);
  const generation = useAtomValue(cacheGenerationAtom);

  return useMemo(
    () => ({
      keyOf: ({ path, params }) => [path, params, `${marketCode}:${language}:${viewer}:${generation}`],
      pricedFor: `${marketCode}:${viewer}`,
      async fetch(call) {
        const reply = await retryWhileInFlight(() => sendCall(environment, call));
        // A reply that arrives after the viewer has changed stays out of the cache.
        if (environment.store.get(viewerKeyAtom) !== viewer) throw new Error('The viewer has changed.');
        return reply ?? null;
      },
    }),
    [environment, marketCode, language, viewer, generation],
  );
}
