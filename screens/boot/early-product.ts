import { idIn, objectIn, textIn } from '../../engine/json';
import { isUploadedPicture, widthsOf } from '../../services/contract/picture-widths';
import { productParams } from '../product/product-params';
import { addToHead, callEarly, query } from './visit';

/** As the gallery picks it. */
function firstPicture(product: Record<string, unknown>): string {
  const skus = Object.values(objectIn(product.map)).map(objectIn);
  return textIn(skus.find(({ skuId }) => skuId === product.skuId)?.image) || textIn(product.image);
}

/** Asks for the link's product, and then for its picture. It may throw: the screen reports what is wrong. */
export async function loadProductEarly(): Promise<void> {
  const link = objectIn(JSON.parse(query.get('proData') ?? ''));
  const [productId = 0, skuId = 0, shopId = 0] = [link.productId, link.skuId, link.shopId].map(idIn);
  const response =
    productId && (await callEarly('/product/getById', productParams({ productId, skuId, shopId })));
  if (!response) return;

  const href = firstPicture(objectIn(objectIn(await response.clone().json()).data));
  // Any other address depends on the site's settings, which the application applies.
  if (!href.startsWith('/api/file/') || new URL(response.url).pathname !== '/api/product/getById') return;
  const widths = isUploadedPicture(href) && { imageSizes: '100vw', imageSrcset: widthsOf(href) };
  addToHead('link', { rel: 'preload', as: 'image', fetchPriority: 'high', href, ...widths });
}
