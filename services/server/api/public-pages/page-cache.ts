import { LRUCache } from 'lru-cache';
import type { RenderedPage } from '../../../contract/site/page-renderer';
import { digest } from '../../platform/digest';

/** How long the server keeps a page, and then how long a browser or a proxy may. */
export const FRESH_SECONDS = 30;
const MAX_CHARACTERS = 8_000_000;

type CachedPage = RenderedPage & { etag: string };

/** Requests that arrive while a page is being rendered share that render. */
export function createPageCache(clock: () => Date) {
  const cache = new LRUCache<string, CachedPage, () => Promise<RenderedPage>>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ html }) => html.length,
    ttl: FRESH_SECONDS * 1000,
    ttlResolution: 0,
    perf: { now: () => clock().getTime() },
    // A render that is pushed out of a full cache must still reach those who wait for it.
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: render }) {
      const page = await render();
      return {
        ...page,
        etag: `"${digest(page.html).slice(0, 22)}"`,
      };
    },
  });

  return async (key: string, render: () => Promise<RenderedPage>): Promise<CachedPage> => {
    const page = await cache.forceFetch(key, { context: render });
    if (!page.isComplete) cache.delete(key);
    return page;
  };
}
