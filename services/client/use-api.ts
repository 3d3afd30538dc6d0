import { useCallback, useDeferredValue } from 'react';
import useSWR, { type KeyedMutator, type SWRConfiguration } from 'swr';
import type { ApiRequest } from '../contract/endpoint';
import { useHeldData, usePaused } from './paused';
import { useStalePriceGuard } from './stale-prices';
import { useFetcher } from './use-fetcher';

export interface ApiState<Data> {
  data: Data | undefined;
  error: unknown;
  /** True until the first reply or failure. */
  loading: boolean;
  /** Fetches again. It also serves as the retry after a failure. */
  refresh: () => void;
  /** SWR's `mutate`, for optimistic updates. */
  mutate: KeyedMutator<Data>;
}

type ApiOptions = Pick<
  SWRConfiguration,
  'refreshInterval' | 'shouldRetryOnError' | 'revalidateOnFocus' | 'revalidateIfStale' | 'keepPreviousData'
>;

/** Options for a record that other people or a deadline can change while it is on screen. */
export const POLLING = { refreshInterval: 30_000, revalidateOnFocus: true };

/** Reads a call through the cache. Without a request, nothing is sent. */
export function useApi<Data>(
  request: Omit<ApiRequest<Data>, 'reply'> | undefined,
  options?: ApiOptions,
): ApiState<Data> {
  const { keyOf, fetch } = useFetcher();
  const paused = usePaused();
  const {
    data: fresh,
    error,
    isLoading,
    mutate,
  } = useSWR<Data, unknown>(
    request && !paused ? keyOf(request) : null,
    request ? async () => request.read(await fetch(request)) : null,
    options,
  );
  const kept = useHeldData(request, fresh);
  const isStale = useStalePriceGuard(kept !== undefined && (isLoading || fresh === undefined));
  const held = isStale && error ? undefined : kept;
  // The first reply can fill a whole screen, so it is rendered at low priority and does not block input.
  const data = useDeferredValue(held !== undefined) ? held : undefined;
  const refresh = useCallback(() => void mutate(), [mutate]);
  return { data, error, loading: data === undefined && (isLoading || held !== undefined), refresh, mutate };
}
