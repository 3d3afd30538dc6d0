import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { CART_CONTENTS_PATH } from '../first-call-paths';
import { sentAllocations } from './allocations';
import { ifListPrice, line, MAX_LINES, quantity, someOf } from './lines';
import * as param from '../params';
import { taxLine } from './tax';
import { bool, int, list, nothing, object, price, text } from '../wire';

export const cartShop = object({
  shopId: int,
  shopName: text,
  /** 1 when every line that is on sale is selected. */
  selected: int,
  skus: list(line),
  /** The selected lines that can be bought, after promotions and bundles. 0 from other servers. */
  total: price,
  /** How the checkout will tax it. It has no `amount` yet. */
  tax: taxLine,
});
export type CartShop = z.output<typeof cartShop>;

export const getCart = endpoint('GET', CART_CONTENTS_PATH, 'signedIn', {}, list(cartShop));

const skuQuantity = { skuId: param.id, number: quantity };

/** Adds to any quantity already there, once for each `Idempotency-Key`. Campaign limits are checked; plain stock is not. */
export const addCart = endpoint(
  'POST',
  '/cart/addCart',
  'signedIn',
  { ...skuQuantity, ifListPrice, allocations: z.optional(sentAllocations) },
  nothing,
);

/** Sets the quantity. Raising it above the line's `maxNumber` is refused with the reason. */
export const updateNumber = endpoint('PUT', '/cart/updateNumber', 'signedIn', skuQuantity, nothing);

/**
 * Needs `Feature.lineDetails`. Sets a line's quantity and allocations together. With `seen`, the allocations that
 * the buyer started from, it is refused if the line has others by now.
 */
export const setLineDetails = endpoint(
  'PUT',
  '/cart/setDetails',
  'signedIn',
  { ...skuQuantity, allocations: sentAllocations, seen: z.optional(sentAllocations) },
  nothing,
);

/** Needs `Feature.listPrice`. 1 declines the line's campaign, and 0 takes it again. */
export const setListPrice = endpoint(
  'PUT',
  '/cart/setListPrice',
  'signedIn',
  { skuId: param.id, ifListPrice: param.flag },
  nothing,
);

const selection = z.object({
  shopId: param.optionalId,
  skus: z.array(z.object({ skuId: param.id, selected: param.flag })).check(z.maxLength(MAX_LINES)),
});

/** Changes only the lines named. An empty list selects everything. */
export const setSelected = endpoint(
  'PUT',
  '/cart/selected',
  'signedIn',
  { shopCarts: z.array(selection).check(z.maxLength(MAX_LINES)) },
  nothing,
);

/** `ids` are sku ids. */
export const deleteLines = endpoint('DELETE', '/cart/delete', 'signedIn', { ids: someOf(param.id) }, nothing);

/** Removes delisted lines, although it is a GET. */
export const clearInvalidSku = endpoint('GET', '/cart/clearInvalidSku', 'signedIn', {}, bool);

/** Puts an order's lines in the cart, once for each `Idempotency-Key`. */
export const buyAgain = endpoint('PUT', '/cart/buyAgain', 'signedIn', { orderId: param.id }, nothing);
