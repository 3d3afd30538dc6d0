// Shipping an order in parts. Needs `Feature.partShipments`.
import * as z from 'zod/mini';
import { calendarDay } from '../calendar-day';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { lineKey, MAX_LINES, MAX_QUANTITY, someOf } from '../trade/lines';
import { fulfilment } from '../trade/shipments';
import { int, nothing, object, text } from '../wire';

const ofOrder = { orderId: param.id };

/** The caller's own name for a step, such as a delivery note's number. Sending it again repeats nothing. */
export const repeatKey = param.requiredText(100);

export const getStaffFulfilment = staffEndpoint(
  'GET',
  '/staff/shipment/getByOrder',
  'orders:read',
  ofOrder,
  fulfilment,
);

const shippedLine = z.object({
  skuId: lineKey,
  number: param.integer(0, MAX_QUANTITY),
  /** What the sender saw as outstanding. If that has changed, a colleague may have entered this very shipment. */
  outstandingNumber: z.optional(param.integer(0, MAX_QUANTITY)),
});

/**
 * Ships some units, and issues their packing list and invoice. Without `skus` it ships all that is outstanding.
 * A `key` that the order has seen returns the same shipment, and is refused if the details differ.
 */
export const createShipment = staffEndpoint(
  'POST',
  '/staff/shipment/create',
  'orders:write',
  {
    ...ofOrder,
    key: repeatKey,
    /** A line with `number: 0` is left for later. */
    skus: z.optional(someOf(shippedLine)),
    /** A carrier's `dictId`. An ex-works order needs neither carrier nor tracking number. */
    express: param.optionalId,
    deliverFormid: param.optional(param.text(50)),
  },
  object({ shipmentId: int, packingListNumber: text, invoiceId: int, invoiceNumber: text }),
);

/** Tells the buyer when outstanding lines will ship. Without `skuIds` it covers all of them. */
export const promiseDate = staffEndpoint(
  'POST',
  '/staff/order/promise',
  'orders:write',
  {
    ...ofOrder,
    promisedDate: calendarDay,
    skuIds: z.optional(someOf(lineKey, MAX_LINES)),
    /** The dates that the sender saw. If a colleague has since promised another for a chosen line, the call is refused. */
    seen: z.optional(someOf(z.object({ skuId: lineKey, promisedDate: param.text(10) }), MAX_LINES)),
    reason: param.optional(param.text(500)),
  },
  nothing,
);

/** Cancels all that is outstanding on a part-shipped order. It is recorded as a granted after-sale. */
export const closeRest = staffEndpoint(
  'POST',
  '/staff/order/closeRest',
  'orders:write',
  { ...ofOrder, reason: param.requiredText(500) },
  nothing,
);
