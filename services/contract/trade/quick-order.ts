// Ordering from a list of part numbers. These calls need `Feature.quickOrder`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import {
  DATE_ORDERS,
  detailFields,
  detailsOf,
  MAX_REFERENCE_LENGTH,
  MAX_TAG_LENGTH,
  type LineDetails,
} from './allocations';
import { MAX_LINES, someOf } from './lines';
import * as param from '../params';
import { int, list, object, price, text } from '../wire';

export const LIST_LIMITS = {
  bytes: 5 * 2 ** 20,
  unpackedBytes: 32 * 2 ** 20,
  rows: MAX_LINES,
  hiddenRows: 50_000,
  blankRows: 100_000,
  cellLength: 32_767,
  characters: 10_000_000,
};
export const MAX_CELL_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 200;

const ROW_STATUSES = ['ok', 'superseded', 'unknown', 'ambiguous', 'invalid', 'short'] as const;
export type RowStatus = (typeof ROW_STATUSES)[number];

export const isOrderable = ({ status }: { status: RowStatus }) => status === 'ok' || status === 'superseded';
export const isForEnquiry = ({ status }: { status: RowStatus }) => status === 'unknown' || status === 'short';

export const rowStatus = z.literal(ROW_STATUSES);

/**
 * What a spreadsheet did to a part number, such as turning it into a date, which its text does not show. It
 * counts only while the row still has that `partNumber`.
 */
const cellFault = z.object({ cause: param.text(MAX_CELL_LENGTH), partNumber: param.text(MAX_CELL_LENGTH) });

/** This is longer than any detail may be, so that one which is too long gets a verdict. */
const writtenDetail = param.optional(param.text(MAX_DESCRIPTION_LENGTH));

/** A row as it was written. `chosenSkuId` picks one of its verdict's `choices`. */
export const entry = z.object({
  row: param.id,
  partNumber: param.text(MAX_CELL_LENGTH),
  quantity: param.text(MAX_CELL_LENGTH),
  description: param.optional(param.text(MAX_DESCRIPTION_LENGTH)),
  reference: writtenDetail,
  pumpTag: writtenDetail,
  needBy: writtenDetail,
  chosenSkuId: param.optionalId,
  cellFault: param.optional(cellFault),
});
export type Entry = z.output<typeof entry>;

export const entries = someOf(entry);

const part = {
  skuId: int,
  productId: int,
  shopId: int,
  shopName: text,
  SKU: text,
  productName: text,
  values: list(text),
};

const verdict = object({
  /** As a spreadsheet counts it. */
  row: int,
  partNumber: text,
  quantity: text,
  /** What the list calls the part. */
  description: text,
  ...detailFields,
  /** `needBy` as `yyyy-MM-dd`. It is empty when that cannot be read. */
  day: text,
  cellFault: param.optional(cellFault),
  /** 0 when the quantity cannot be read. */
  number: int,
  /** What all rows of the part order together, if a minimum or a pack size makes that more than they ask for. */
  roundedTo: int,
  unit: text,
  status: rowStatus,
  message: text,
  /** What would be ordered: for a superseded number, its replacement. */
  ...part,
  image: text,
  price,
  /** 0 when it ships from stock. */
  leadTimeDays: int,
  /** The skus that have the number, if there are several, or the near matches of an unknown number. */
  choices: list(object(part)),
});
export type Verdict = z.output<typeof verdict>;

/** A row's details as a line stores them. It is undefined when one is too long, or the date cannot be read. */
export function detailsOfVerdict(row: Partial<Verdict>): LineDetails | undefined {
  const { reference, pumpTag, needBy } = detailsOf(row);
  const fits = reference.length <= MAX_REFERENCE_LENGTH && pumpTag.length <= MAX_TAG_LENGTH;
  return fits && (row.day || !needBy) ? { reference, pumpTag, needBy: row.day ?? '' } : undefined;
}

const optionalColumn = param.optional(param.integer(0, 1000));

/**
 * A verdict for each row of a CSV or XLSX file. `notes` say what was skipped or inferred. Columns are
 * numbered from 1, and 0 means none. The server chooses those that the call leaves out.
 */
export const parseList = endpoint(
  'POST',
  '/quickOrder/parse',
  'signedIn',
  {
    file: z.file(),
    partColumn: param.optional(param.integer(1, 1000)),
    quantityColumn: optionalColumn,
    referenceColumn: optionalColumn,
    pumpTagColumn: optionalColumn,
    needByColumn: optionalColumn,
    dateOrder: param.optional(z.literal(DATE_ORDERS)),
  },
  object({
    rows: list(verdict),
    notes: list(text),
    columns: list(object({ column: int, label: text, example: text })),
    partColumn: int,
    quantityColumn: int,
    referenceColumn: int,
    pumpTagColumn: int,
    needByColumn: int,
    /** A date of the file that has its day and month as numbers, if there is one, and the order that was used. */
    dateExample: text,
    dateOrder: param.optional(z.literal(DATE_ORDERS)),
  }),
);

/** The same for rows that were typed or corrected. */
export const checkRows = endpoint(
  'POST',
  '/quickOrder/check',
  'signedIn',
  { rows: entries },
  object({ rows: list(verdict) }),
);

/** The numbers of the rows that a call acted on. It leaves the others alone. */
export const takenRows = object({ taken: list(int) });

/** Checks the rows again, and adds those that can be ordered to the cart, once for each `IDEMPOTENCY_HEADER`. */
export const addRows = endpoint('POST', '/quickOrder/addToCart', 'signedIn', { rows: entries }, takenRows);
