// The pumps that a buyer runs, which a company's members share. These calls need `Feature.installedPumps`.
import * as z from 'zod/mini';
import { pumpParts } from '../catalogue/pump-parts';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { bool, date, int, list, nothing, object, page, text } from '../wire';
import { detailFields, MAX_TAG_LENGTH } from './allocations';
import { someOf } from './lines';
import { entry } from './quick-order';

export const MAX_PUMPS = 2000;
export const MAX_SHUTDOWN_PUMPS = 200;
export const MAX_PUMP_TEXT_LENGTH = 100;
export const MAX_FITTED_PARTS = 100;
export const PUMP_FILE_LIMITS = { bytes: 2 * 2 ** 20, unpackedBytes: 32 * 2 ** 20, rows: MAX_PUMPS };

/** The variant that a pump has of one of its parts. */
const fittedPart = object({ skuId: int, productId: int, SKU: text, productName: text, values: list(text) });
export type FittedPart = z.output<typeof fittedPart>;

const pumpFields = {
  pumpId: int,
  tag: text,
  site: text,
  serialNumber: text,
  /** Its model, which is a product with a parts list. */
  productId: int,
  shopId: int,
  productName: text,
  /** Where a part is not named here, the pump has the variant of the model's wear kit. */
  fitted: list(fittedPart),
};

const installedPump = object(pumpFields);
export type InstalledPump = z.output<typeof installedPump>;

/** All of them, by site and tag. `lastOrderTime` leaves out closed orders. Colleagues do not see a private one. */
export const getInstalledPumps = endpoint(
  'GET',
  '/myPumps/getAll',
  'signedIn',
  {},
  list(object({ ...pumpFields, lastOrderTime: date, isPrivate: bool })),
);

/** `partsList` is the model's, with the fitted variants marked and in the wear kit. */
export const getInstalledPump = endpoint(
  'GET',
  '/myPumps/getById',
  'signedIn',
  { pumpId: param.id },
  object({ ...pumpFields, partsList: pumpParts }),
);

const orderedPart = object({
  orderId: int,
  orderFormid: text,
  state: int,
  receiptPending: bool,
  createTime: date,
  SKU: text,
  productName: text,
  values: list(text),
  /** The units of the order's line that were for this pump. */
  number: int,
  unit: text,
  ...detailFields,
});
export type OrderedPart = z.output<typeof orderedPart>;

/** What was ordered under the pump's tag, or one that it had before, the newest first. Case does not count. */
export const getPumpOrders = endpoint(
  'GET',
  '/myPumps/getOrders',
  'signedIn',
  { pumpId: param.id, ...param.paged },
  page(orderedPart),
);

const pumpValues = z.object({
  tag: param.requiredText(MAX_TAG_LENGTH),
  site: param.text(MAX_PUMP_TEXT_LENGTH),
  serialNumber: param.text(MAX_PUMP_TEXT_LENGTH),
  productId: param.id,
  fittedSkuIds: z.array(param.id).check(z.maxLength(MAX_FITTED_PARTS)),
});
export type PumpValues = z.output<typeof pumpValues>;

/** A tag names one pump among the buyer's, since it is all that an order's line says. */
export const addInstalledPump = endpoint(
  'POST',
  '/myPumps/add',
  'signedIn',
  pumpValues.shape,
  object({ pumpId: int }),
);

/** Writes the values that differ from `seen`. It is refused only if a colleague has changed one of those too. */
export const updateInstalledPump = endpoint(
  'PUT',
  '/myPumps/update',
  'signedIn',
  { pumpId: param.id, ...pumpValues.shape, seen: pumpValues },
  nothing,
);

/** Orders keep their tags. */
export const deleteInstalledPumps = endpoint(
  'DELETE',
  '/myPumps/delete',
  'signedIn',
  { ids: someOf(param.id, MAX_PUMPS) },
  nothing,
);

const PUMP_ROW_STATUSES = ['new', 'changed', 'unchanged', 'invalid'] as const;
export type PumpRowStatus = (typeof PUMP_ROW_STATUSES)[number];

const pumpImport = object({
  rows: list(object({ row: int, tag: text, status: z.literal(PUMP_ROW_STATUSES), message: text })),
  notes: list(text),
  digest: text,
});
export type PumpImport = z.output<typeof pumpImport>;

/**
 * A verdict for each row of a CSV or XLSX file. It saves nothing unless `confirm` is the `digest` of these very
 * verdicts; then it saves the new and the changed rows.
 */
export const importInstalledPumps = endpoint(
  'POST',
  '/myPumps/import',
  'signedIn',
  { file: z.file(), confirm: param.optional(param.text(100)) },
  pumpImport,
);

/** The pumps' wear kits as rows for quick order, one for each pump and part. `notes` say what a kit lacks. */
export const getShutdownList = endpoint(
  'POST',
  '/myPumps/getShutdownList',
  'signedIn',
  { pumpIds: someOf(param.id, MAX_SHUTDOWN_PUMPS) },
  object({ tags: list(text), rows: list(entry), notes: list(text) }),
);
