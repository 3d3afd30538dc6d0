// The boot script's second half, for a visit that does not begin on a canvas page.
import type { Language } from '../../i18n/languages';
import { loadProductEarly } from './early-product';
import { addToHead, callEarly, caller, path } from './visit';

/** The addresses of built files, filled in by the build. */
declare const BOOT_FILES: { screens: Record<Language, string>; router: string[]; product: string[] };

const isProduct = path === 'productDetail';

// The contract needs zod, so its paths are repeated here. A test checks that the application claims each reply.
const calls = ['/market/getMarkets', '/capabilities', '/classify/getFirstClassify'];
if (caller.token) calls.push('/user/getUser', '/cart/getCart');
if (caller.token && isProduct) loadProductEarly().catch(() => undefined);
if (path === 'activity/category' || (caller.token && isProduct)) calls.push('/classify/getClassifyTree');

const { screens, router, product } = BOOT_FILES;
for (const href of [screens[caller.language], ...router, ...(isProduct ? product : [])]) {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  addToHead('link', { ...kind, crossOrigin: '', href });
}
for (const call of calls) void callEarly(call);
