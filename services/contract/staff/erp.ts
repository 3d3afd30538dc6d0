// Calls made for an ERP. They need `Feature.integrations`, and docs/api.md explains them.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { getCarriers } from '../trade/after-sale';
import { someOf } from '../trade/lines';
import { bool, int, list, object, price, text } from '../wire';
import { matches } from './checks';
import { staffOrder } from './trade';

const MAX_ROWS = 1000;

/**
 * The orders that changed after `cursor`, each whole and as it is now, oldest change first. Without a cursor it
 * starts with the first order. Store the reply's cursor, and call again while `hasMore` is true. No change is
 * missed, but an order may come twice.
 */
export const getOrderChanges = staffEndpoint(
  'GET',
  '/staff/order/getChanges',
  'orders:read',
  { cursor: param.optional(z.string().check(matches(/^\d{1,16}$/))), pageSize: param.paged.pageSize },
  object({ list: list(staffOrder), cursor: text, hasMore: bool }),
);

/** The carriers that a shipment can name. */
export const getStaffCarriers = staffEndpoint(
  'GET',
  '/staff/shipment/getCarriers',
  'orders:read',
  {},
  getCarriers.reply,
);

/** Case does not count, but punctuation does. `skuId` chooses among variants that share the number. */
const partRow = { partNumber: param.text(200), skuId: param.optionalId };
export type PartRow = z.output<z.ZodMiniObject<typeof partRow>>;

const verdictFields = {
  partNumber: text,
  skuId: int,
  verdict: z.literal(['updated', 'unchanged', 'unknown', 'ambiguous', 'repeated', 'invalid']),
  /** Says why a row was not applied. */
  message: text,
};
export type RowVerdict = z.output<z.ZodMiniObject<typeof verdictFields>>;

/**
 * Sets stock from warehouse counts. `onHand` includes the units that unshipped orders hold: the mall takes those
 * off itself, so sending a count again never resells them. The reply has a verdict for each row, in order, and a
 * bad row stops no other.
 */
export const setStock = staffEndpoint(
  'POST',
  '/staff/sku/setStock',
  'stock:write',
  {
    rows: someOf(
      z.object({ ...partRow, onHand: z.number(), leadTimeDays: z.optional(z.number()) }),
      MAX_ROWS,
    ),
  },
  object({ list: list(object({ ...verdictFields, held: int, stock: int, stockBefore: int })) }),
);

/**
 * Sets list prices, each in the currency of its `market`, which is a code such as `en`. A `formerPrice` is shown
 * struck through, and 0 removes it. The reply has a verdict for each row, in order, and a bad row stops no other.
 */
export const setPrices = staffEndpoint(
  'POST',
  '/staff/sku/setPrices',
  'prices:write',
  {
    rows: someOf(
      z.object({
        ...partRow,
        market: param.text(20),
        price: z.number(),
        formerPrice: z.optional(z.number()),
      }),
      MAX_ROWS,
    ),
  },
  object({ list: list(object({ ...verdictFields, market: text, price, priceBefore: price })) }),
);
