// The boot script's second half, for a visit that does not begin on a canvas page.
import { idIn, objectIn } from '../../../engine/json';
import type { Language } from '../../../i18n/languages';
import { PRODUCT_PATH } from '../../../services/contract/catalogue/product-path';
import { productParams } from '../../catalogue/product/selection/product-params';
import { addToHead, callEarly, caller, path, query } from './visit';

/** The addresses of built files, filled in by the build. */
declare const BOOT_FILES: { screens: Record<Language, string>; router: string[] };

function requestProduct(): void {
  try {
    const link = objectIn(JSON.parse(query.get('proData') ?? ''));
    const [productId = 0, skuId = 0, shopId = 0] = [link.productId, link.skuId, link.shopId].map(idIn);
    if (productId) void callEarly(PRODUCT_PATH, productParams({ productId, skuId, shopId }));
  } catch {
    // The link is not valid JSON, which the product screen will report.
  }
}

if (path === 'productDetail' && caller.token) requestProduct();

const { screens, router } = BOOT_FILES;
for (const href of [screens[caller.language], ...router]) {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  addToHead('link', { ...kind, crossOrigin: '', href });
}
