import { createStore, Provider as StoreProvider } from 'jotai';
import { createContext, Suspense, use, useDeferredValue, useMemo, type ReactNode } from 'react';
import { SWRConfig, type State } from 'swr';
import { core } from 'virtual:catalogues';
import { Router, type BaseLocationHook } from 'wouter';
import { Messages } from '../../i18n';
import { siteSettings, type SiteSettings } from '../contract/site/site-settings';
import { cacheGenerationAtom, languageAtom, viewerKeyAtom } from './atoms';
import type { Clock } from './clock';
import { createMemoryLocation } from './location';
import type { Transport } from './transport/transport';
import { useAtomValue } from './use-atom';
import { FetcherContext, useScopedFetcher } from './use-fetcher';

export type Store = ReturnType<typeof createStore>;

/** Everything outside React that blocks and screens touch. A story or a test makes its own. */
export interface Environment {
  transport: Transport;
  store: Store;
  cache: Map<string, State<unknown, unknown>>;
  location: BaseLocationHook;
  clock: Clock;
  /** Where dialogs and toasts are drawn. A server has none, so there only effects and event handlers may use it. */
  portal: HTMLElement;
  settings: SiteSettings;
}

/** Missing parts get new in-memory defaults, so two environments share nothing. */
export function createEnvironment(parts: Partial<Environment> & Pick<Environment, 'transport'>): Environment {
  const environment: Environment = {
    store: createStore(),
    cache: new Map(),
    location: createMemoryLocation(),
    clock: { now: Date.now },
    portal: globalThis.document?.body,
    settings: siteSettings.parse({}),
    ...parts,
  };
  const { store, cache } = environment;
  // No price or record may outlive the session that was allowed to see it.
  store.sub(viewerKeyAtom, () => {
    cache.clear();
    store.set(cacheGenerationAtom, (count) => count + 1);
  });
  return environment;
}

const EnvironmentContext = createContext<Environment | null>(null);

export function useEnvironment(): Environment {
  const environment = use(EnvironmentContext);
  if (!environment) throw new Error('Wrap this component in <EnvironmentProvider>.');
  return environment;
}

function ForViewer({ children }: { children: ReactNode }) {
  const fetcher = useScopedFetcher(useEnvironment());
  // Deferred, so that the page stays in the old language until the new one has loaded.
  const language = useDeferredValue(useAtomValue(languageAtom));
  return (
    <Messages source={core} language={language}>
      <FetcherContext value={fetcher}>{children}</FetcherContext>
    </Messages>
  );
}

export function EnvironmentProvider({
  environment,
  children,
}: {
  environment: Environment;
  children: ReactNode;
}) {
  const swr = useMemo(
    () => ({ provider: () => environment.cache, shouldRetryOnError: false, revalidateOnFocus: false }),
    [environment],
  );
  return (
    <EnvironmentContext value={environment}>
      <StoreProvider store={environment.store}>
        <SWRConfig value={swr}>
          <Router hook={environment.location}>
            <Suspense>
              <ForViewer>{children}</ForViewer>
            </Suspense>
          </Router>
        </SWRConfig>
      </StoreProvider>
    </EnvironmentContext>
  );
}
