import { useEffect } from 'react';
import { paths } from '../../engine/links/paths';
import { useLanguage, type Language } from '../../i18n';
import { useEnvironment } from '../../services/client';
import { routes } from '../routes';
import { findRoute } from './route';

/** Starts loading what `#/path?query` will draw. A failure waits until the screen is opened. */
export function prefetchRoute(hash: string, language: Language): void {
  const path = hash.replace(/^#\/?|\?.*$/gs, '');
  const route = findRoute(routes, path ? `/${path}` : paths.home());
  for (const view of [route?.frame, route?.view]) {
    if (view && !view.get()) view.load(language).catch(() => undefined);
  }
}

/** A pointer or the focus on a link is a good guess at the next screen. */
export function usePrefetchOnIntent(): void {
  const { ownerDocument } = useEnvironment().portal;
  const language = useLanguage();

  useEffect(() => {
    const listening = new AbortController();
    function prefetch({ target }: Event) {
      const hash = target instanceof Element && target.closest('a[href^="#/"]')?.getAttribute('href');
      if (hash) prefetchRoute(hash, language);
    }
    for (const type of ['pointerover', 'focusin']) {
      ownerDocument.addEventListener(type, prefetch, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [ownerDocument, language]);
}
