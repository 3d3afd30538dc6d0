// The boot script's second half, for a visit that does not begin on a canvas page.
import { idIn, objectIn } from '../../../engine/json';
import { ROUTES } from '../../../engine/links/paths';
import type { Language } from '../../../i18n/languages';
import {
  CAPABILITIES_PATH,
  CART_CONTENTS_PATH,
  CATEGORY_TREE_PATH,
  MARKETS_PATH,
  PRODUCT_PATH,
  ROOT_CATEGORIES_PATH,
  USER_PATH,
} from '../../../services/contract/first-call-paths';
import { productParams } from '../../catalogue/product/selection/product-params';
import { addToHead, callEarly, caller, path, query } from './visit';

/** The addresses of built files, filled in by the build. */
declare const BOOT_FILES: {
  screens: Record<Language, string>;
  router: string[];
  /** The files of the commonest screens, by route. */
  screenFiles: Record<string, string[]>;
};

function requestProduct(): void {
  try {
    const link = objectIn(JSON.parse(query.get('proData') ?? ''));
    const [productId = 0, skuId = 0, shopId = 0] = [link.productId, link.skuId, link.shopId].map(idIn);
    if (productId) void callEarly(PRODUCT_PATH, productParams({ productId, skuId, shopId }));
  } catch {
    // The link is not valid JSON, which the product screen will report.
  }
}

const route = `/${path}`;
const showsProduct = route === ROUTES.product && caller.token !== '';
if (showsProduct) requestProduct();

const { screens, router, screenFiles } = BOOT_FILES;
for (const href of new Set([screens[caller.language], ...router, ...(screenFiles[route] ?? [])])) {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  addToHead('link', { ...kind, crossOrigin: '', href });
}

// The application makes these calls only once it has drawn what needs them, and so one after another.
const calls = [CAPABILITIES_PATH, MARKETS_PATH, ROOT_CATEGORIES_PATH];
if (caller.token) calls.push(USER_PATH, CART_CONTENTS_PATH);
if (showsProduct || route === ROUTES.category) calls.push(CATEGORY_TREE_PATH);
for (const call of calls) void callEarly(call);
