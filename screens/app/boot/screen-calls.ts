// The boot script's second half, for a visit that does not begin on a canvas page. The application would make these
// calls only once it has drawn what needs them, and so one after another.
import { idIn, isList, objectIn, textIn, type JsonObject } from '../../../engine/json';
import { ROUTES } from '../../../engine/links/paths';
import {
  CAPABILITIES_PATH,
  CART_CONTENTS_PATH,
  CATEGORY_TREE_PATH,
  LISTING_PATH,
  MARKETS_PATH,
  MEMBERSHIP_PATH,
  MENUS_PATH,
  PRODUCT_PATH,
  ROOT_CATEGORIES_PATH,
  USER_PATH,
} from '../../../services/contract/first-call-paths';
import { isUploadedPicture, srcSetOf } from '../../../services/contract/people/picture-widths';
import type { Feature } from '../../../services/contract/site/capabilities';
import { rememberedLayout } from '../../catalogue/filtered-list/remembered-layout';
import { productParams } from '../../catalogue/product/selection/product-params';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { addToHead, apiBases, callEarly, caller, path, query } from './visit';

const route = `/${path}`;
const isSignedIn = caller.token !== '';
const showsProduct = isSignedIn && route === ROUTES.product;
const showsCart = isSignedIn && route === CART_PATH;
const showsCategory = route === ROUTES.category;

const jsonInQuery = (name: string): unknown => JSON.parse(query.get(name) ?? '');

/** Reads a copy of the reply, since the application claims the reply itself. */
async function readEarly(callPath: string, params?: object): Promise<JsonObject> {
  const response = await callEarly(callPath, params);
  return objectIn(objectIn(await response?.clone().json()).data);
}

/** Only the page's own server is asked. The application decides how to reach any other address. */
function preloadPicture(url: string): void {
  if (!url.startsWith(`${apiBases()?.apiBase}/file/`)) return;
  const source = isUploadedPicture(url) ? { imageSrcset: srcSetOf(url), imageSizes: '100vw' } : { href: url };
  addToHead('link', { rel: 'preload', as: 'image', ...source });
}

async function requestProduct(): Promise<void> {
  const link = objectIn(jsonInQuery('proData'));
  const [productId = 0, skuId = 0, shopId = 0] = [link.productId, link.skuId, link.shopId].map(idIn);
  if (!productId) return;
  const product = await readEarly(PRODUCT_PATH, productParams({ productId, skuId, shopId }));
  const skus = Object.values(objectIn(product.map)).map(objectIn);
  const shown = skus.find((sku) => sku.skuId === (skuId || product.skuId));
  if (shown) preloadPicture(textIn(shown.image) || textIn(product.image));
}

/** A link with a sort, a filter or a page is left to the application. */
function requestListing(): void {
  if ([...query.keys()].join() !== 'classifyData') return;
  const { classifyId, id } = objectIn([jsonInQuery('classifyData')].flat().at(-1));
  void callEarly(LISTING_PATH, { view: rememberedLayout(), page: 1, classifyId: idIn(classifyId ?? id) });
}

async function requestWhatIsOffered(): Promise<void> {
  const { features } = await readEarly(CAPABILITIES_PATH);
  const offers = (feature: Feature) => isList(features) && features.includes(feature);
  if (offers('menus')) void callEarly(MENUS_PATH);
  if (offers('companies') && (showsProduct || showsCart)) void callEarly(MEMBERSHIP_PATH);
  if (offers('listingFilters') && showsCategory) requestListing();
}

// The application reports a malformed link or a failed call.
void Promise.allSettled([showsProduct && requestProduct(), requestWhatIsOffered()]);

const calls = [MARKETS_PATH, ROOT_CATEGORIES_PATH];
if (isSignedIn) calls.push(USER_PATH, CART_CONTENTS_PATH);
if (showsProduct || showsCategory) calls.push(CATEGORY_TREE_PATH);
for (const call of calls) void callEarly(call);
