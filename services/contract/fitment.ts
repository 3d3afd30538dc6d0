// What a part fits and what it replaces. All of it needs `Feature.spareParts`.
import { endpoint } from './endpoint';
import * as param from './params';
import { keyword } from './search';
import { int, list, object, text } from './wire';

const pump = object({ productId: int, shopId: int, productName: text, classifyName: text });

/** For each sku of a product: the pumps on sale that it fits, and the part numbers that it supersedes. */
export const getFitment = endpoint(
  'GET',
  '/parts/getFitment',
  'anyone',
  { productId: param.id },
  list(object({ skuId: int, pumps: list(pump), replaces: list(text) })),
);

/** The pumps that have parts, also delisted ones: they are still in service. Their ids suit a search's `pumpId`. */
export const getPumpModels = endpoint('GET', '/parts/getPumpModels', 'anyone', {}, list(pump));

/** The sku that supersedes a part number, written in any way. Its `skuId` is 0 if none does. */
export const getReplacement = endpoint(
  'GET',
  '/parts/getReplacement',
  'anyone',
  { partNumber: keyword },
  object({ superseded: text, productId: int, skuId: int, shopId: int, productName: text, SKU: text }),
);
