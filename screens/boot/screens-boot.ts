// The boot script's second half, for a visit that does not begin on a canvas page.
import type { Language } from '../../i18n/languages';
import { addToHead, caller, path } from './visit';

/** The addresses of built files, filled in by the build. */
declare const BOOT_FILES: {
  screens: Record<Language, string>;
  parts: Record<Language, string>;
  router: string[];
  product: string[];
};

const { screens, parts, router, product } = BOOT_FILES;
const wanted = [screens[caller.language], ...router];
if (path === 'productDetail') wanted.push(parts[caller.language], ...product);
for (const href of wanted) {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  addToHead('link', { ...kind, crossOrigin: '', href });
}
