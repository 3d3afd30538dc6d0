// What a part fits and what it replaces. All of it needs `Feature.spareParts`.
import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { keyword } from './search';
import { bool, int, list, object, text } from '../wire';

const pump = object({ productId: int, shopId: int, productName: text, classifyName: text });

/**
 * Along the chain of parts that supersede a number, the first that is on sale in the viewer's market, or else
 * the last. Its `skuId` is 0 if nothing supersedes the number.
 */
export const replacement = object({
  superseded: text,
  productId: int,
  skuId: int,
  shopId: int,
  productName: text,
  SKU: text,
  onSale: bool,
});
export type Replacement = z.output<typeof replacement>;

/** For each sku of a product: the pumps on sale that it fits, every number that it supersedes, and its replacement. */
export const getFitment = endpoint(
  'GET',
  '/parts/getFitment',
  'anyone',
  { productId: param.id },
  list(object({ skuId: int, pumps: list(pump), replaces: list(text), replacedBy: replacement })),
);

/** The pumps that have parts, also delisted ones: they are still in service. Their ids suit a search's `pumpId`. */
export const getPumpModels = endpoint('GET', '/parts/getPumpModels', 'anyone', {}, list(pump));

/** The part number may be written in any way. */
export const getReplacement = endpoint(
  'GET',
  '/parts/getReplacement',
  'anyone',
  { partNumber: keyword },
  replacement,
);
