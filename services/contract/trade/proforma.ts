// The proforma invoice. Needs `Feature.proforma`.
import type * as z from 'zod/mini';
import { address } from '../people/addresses';
import { endpoint } from '../endpoint';
import { currencyFields, lineFields } from './lines';
import * as param from '../params';
import { bankTransfer } from './payment';
import { taxLine } from './tax';
import { date, int, list, object, price, text } from '../wire';

export const partyFields = { legalName: text, legalAddress: text, taxId: text };

/** What one shop sends. */
const consignment = object({
  shopName: text,
  incoterm: text,
  /** The Incoterm's named place. */
  place: text,
  /** `origin` is ISO 3166-1 alpha-2, and `leadTimeDays` is 0 for a line that ships from stock. */
  skus: list(object({ ...lineFields, hsCode: text, origin: text })),
});

const proforma = object({
  number: text,
  /** Empty for a cart. */
  orderFormid: text,
  purchaseOrderNumber: text,
  createTime: date,
  validUntil: date,
  paymentTime: date,
  seller: object(partyFields),
  buyer: object({ ...partyFields, name: text, email: text }),
  receive: address,
  consignments: list(consignment),
  /** The cart's selected lines that cannot be bought as they stand. */
  leftOut: int,
  ...currencyFields,
  /** `goods` − `discount` + `freight` + `addedTax` of `tax` = `payable`. `bundleSaving` is part of `discount`. */
  breakdown: object({ goods: price, discount: price, bundleSaving: price, freight: price, payable: price }),
  tax: taxLine,
  taxStatement: text,
  /** A cart has no `reference` to pay under. */
  transfer: bankTransfer,
});
export type Proforma = z.output<typeof proforma>;

/**
 * Of an order that is not closed: the buyer's own, or any for staff. Without `orderId`, of the cart's selected
 * lines, as the checkout would price them for the default address. `ifCheckout: 1` takes in the other orders that
 * the same transfer pays or paid, and needs `Feature.checkoutPayment`.
 */
export const getProforma = endpoint(
  'GET',
  '/proforma/get',
  'signedIn',
  { orderId: param.optionalId, ifCheckout: param.optional(param.flag) },
  proforma,
);
