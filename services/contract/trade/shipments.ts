// An order's shipments, and what is still to ship. Needs `Feature.partShipments`.
import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { allocations } from './allocations';
import { date, int, list, nothing, object, text } from '../wire';

const partFields = { skuId: int, productName: text, SKU: text, values: list(text), unit: text };

/** `number` = `shippedNumber` + `cancelledNumber` + `outstandingNumber`. */
const lineProgress = object({
  ...partFields,
  number: int,
  allocations,
  shippedNumber: int,
  cancelledNumber: int,
  outstandingNumber: int,
  /** The units that a new after-sale may ask for, among those that have shipped and those that have not. */
  claimableShipped: int,
  claimableOutstanding: int,
  /** `yyyy-MM-dd`: when the outstanding units are to ship. Empty for goods in stock, unless staff have set it. */
  promisedDate: text,
});
export type LineProgress = z.output<typeof lineProgress>;

const shipment = object({
  shipmentId: int,
  /** Empty, like the invoice's fields, for a shipment from before the mall issued documents. */
  packingListNumber: text,
  invoiceId: int,
  invoiceNumber: text,
  /** The carrier's name and the tracking number. Both are empty if the buyer collects. */
  express: text,
  deliverFormid: text,
  dileveryTime: date,
  receiveTime: date,
  /** When it counts as received. Empty while an after-sale on shipped goods is pending. */
  deadline: date,
  skus: list(object({ ...partFields, number: int })),
});
export type Shipment = z.output<typeof shipment>;

export const fulfilment = object({
  skus: list(lineProgress),
  /** Oldest first. */
  shipments: list(shipment),
});
export type Fulfilment = z.output<typeof fulfilment>;

export const getFulfilment = endpoint(
  'GET',
  '/shipment/getByOrder',
  'signedIn',
  { orderId: param.id },
  fulfilment,
);

/** The order is done once all of it has shipped and every shipment is received. Repeating it changes nothing. */
export const confirmShipment = endpoint(
  'PUT',
  '/shipment/confirm',
  'signedIn',
  { shipmentId: param.id },
  nothing,
);
