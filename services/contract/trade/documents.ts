// Printed documents, which all share one sheet. Needs `Feature.documents`.
import * as z from 'zod/mini';
import { LANGUAGES } from '../../../i18n/languages';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { address } from '../people/addresses';
import { date, decimal, int, list, object, price, text } from '../wire';
import { allocations } from './allocations';
import { currencyFields } from './lines';
import { bankTransfer } from './payment';
import { partyFields } from './proforma';
import { taxLine } from './tax';

export const DOCUMENT_KINDS = ['quotation', 'confirmation', 'packingList', 'invoice', 'creditNote'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

const documentLine = object({
  /** The part number. */
  SKU: text,
  productName: text,
  values: list(text),
  hsCode: text,
  /** ISO 3166-1 alpha-2. */
  origin: text,
  /** Of one unit, in kilograms. */
  weight: decimal,
  number: int,
  unit: text,
  /** Their numbers are 0 where the document covers only part of the ordered line. */
  allocations,
  price,
  total: price,
  /** 0 for a line that ships from stock. */
  leadTimeDays: int,
  note: text,
  /** On a packing list: the units that were ordered, and those still to follow after this shipment. */
  orderedNumber: int,
  outstandingNumber: int,
});

/** Whatever is empty is left off the sheet. */
export const printedDocument = object({
  kind: z.literal(['proforma', ...DOCUMENT_KINDS]),
  /** The language of its texts. */
  language: z.literal(LANGUAGES),
  number: text,
  createTime: date,
  orderFormid: text,
  purchaseOrderNumber: text,
  validUntil: date,
  dueDate: date,
  paymentTime: date,
  /** The days to pay after an invoice, for an order on account. */
  paymentDays: int,
  /** The numbers of the documents that this one follows from. */
  quotationNumber: text,
  shipmentNumber: text,
  invoiceNumber: text,
  carrier: text,
  trackingNumber: text,
  seller: object(partyFields),
  buyer: object({ ...partyFields, name: text, email: text }),
  receive: address,
  /** What each shop sends. `place` is the Incoterm's named place. */
  consignments: list(object({ shopName: text, incoterm: text, place: text, skus: list(documentLine) })),
  ...currencyFields,
  /** `goods` − `discount` + `freight` + `addedTax` of `tax` = `payable`. `bundleSaving` is part of `discount`. */
  breakdown: object({ goods: price, discount: price, bundleSaving: price, freight: price, payable: price }),
  tax: taxLine,
  taxStatement: text,
  notes: list(text),
  transfer: bankTransfer,
});
export type PrintedDocument = z.output<typeof printedDocument>;

/**
 * `id` is that of the quotation, the order, the shipment, the invoice or the credit note. Without `language`, a
 * buyer gets their own and staff get the buyer's.
 */
export const getDocument = endpoint(
  'GET',
  '/document/get',
  'signedIn',
  { kind: z.literal(DOCUMENT_KINDS), id: param.id, language: param.optional(z.literal(LANGUAGES)) },
  printedDocument,
);

const listedDocument = object({
  kind: z.literal([...DOCUMENT_KINDS, 'attachment']),
  /** For `document/get` or, with an attachment, for `document/getAttachment`. */
  id: int,
  /** The document's number, or an attachment's title. */
  number: text,
  createTime: date,
  /** An attachment's bytes. */
  size: int,
});
export type ListedDocument = z.output<typeof listedDocument>;

/** An order's documents, oldest first. */
export const getOrderDocuments = endpoint(
  'GET',
  '/document/getAll',
  'signedIn',
  { orderId: param.id },
  list(listedDocument),
);

/** For whoever may read its order. */
export const getAttachment = endpoint(
  'GET',
  '/document/getAttachment',
  'signedIn',
  { id: param.id },
  object({ fileName: text, base64: text }),
);
