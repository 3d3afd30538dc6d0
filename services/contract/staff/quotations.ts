// Quotations at the staff desk. These calls need `Feature.quotations`.
import * as z from 'zod/mini';
import { salesUnitFields, UNIT_CODES } from '../catalogue/sales-unit';
import { fromWireDate } from '../dates';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { address } from '../people/addresses';
import { allocations, detailParams as allocationDetails, MAX_ALLOCATIONS } from '../trade/allocations';
import { MAX_QUANTITY, quantity } from '../trade/lines';
import { MAX_CELL_LENGTH, MAX_DESCRIPTION_LENGTH } from '../trade/quick-order';
import * as shared from '../trade/quotations';
import { bool, date, decimal, dictionary, int, list, nothing, object, page, price, text } from '../wire';
import { matches, maxDecimals } from './checks';
import { MAX_LEAD_TIME_DAYS } from './editable';

export const MAX_VALIDITY_DAYS = 365;
const MAX_KILOGRAMS = 1_000_000;
const MAX_PASTED_LENGTH = 100_000;

const staffFields = {
  email: text,
  companyName: text,
  /** Staff have yet to answer the buyer's latest comment. */
  isUnanswered: bool,
  hasDraft: bool,
  draftVersion: int,
};

const summary = object({ ...shared.summaryFields, ...staffFields });
export type StaffQuotationSummary = z.output<typeof summary>;

/** The tab `waiting` has all that staff must price or answer. */
export const getStaffQuotations = staffEndpoint(
  'GET',
  '/staff/quotation/getAll',
  'orders:read',
  {
    tab: param.optional(z.literal(['waiting', ...shared.QUOTATION_TABS])),
    search: shared.quotationSearch,
    ...param.paged,
  },
  page(summary),
);

const detail = object({ ...shared.detailFields, ...staffFields });
export type StaffQuotation = z.output<typeof detail>;

export const getStaffQuotation = staffEndpoint(
  'GET',
  '/staff/quotation/getById',
  'orders:read',
  shared.detailParams,
  detail,
);

/**
 * Starts a quotation for an approved buyer, who sees nothing of it until a revision is sent. With `enquiryId` it
 * takes over that enquiry's lines and note, and answers it. The same call again gives the same quotation.
 */
export const startQuotation = staffEndpoint(
  'POST',
  '/staff/quotation/start',
  'orders:write',
  {
    buyerUserId: param.id,
    enquiryId: param.optionalId,
    purchaseOrderNumber: shared.purchaseOrderNumber,
    /** Part numbers and quantities, one pair to a line, read as quick order reads them. */
    pasted: param.optional(param.text(MAX_PASTED_LENGTH)),
    attachmentIds: shared.attachmentIds,
  },
  object({ quotationId: int }),
);

/** A line with a `skuId` takes its name, part number, shop, unit and customs details from the catalogue. */
const draftLine = z.object({
  /** Tells the lines of one draft apart. */
  id: param.id,
  skuId: param.integer(0, 2 ** 31 - 1),
  shopId: param.id,
  name: param.text(10 * MAX_DESCRIPTION_LENGTH),
  partNumber: param.text(MAX_CELL_LENGTH),
  unit: z.literal(UNIT_CODES),
  weight: z.number().check(z.gte(0), z.lte(MAX_KILOGRAMS), maxDecimals(3)),
  hsCode: param.text(20),
  origin: z.string().check(matches(/^(?:[A-Z]{2})?$/)),
  number: quantity,
  price: param.amount,
  /** A price of 0 is sent only with this, so that no line goes out unpriced by mistake. */
  isFree: z.boolean(),
  /** 0 means from stock. */
  leadTimeDays: param.integer(0, MAX_LEAD_TIME_DAYS),
  /** The quantity that `allocations` divide. They follow when `number` differs from it. */
  allocatedFor: quantity,
  allocations: z
    .array(z.object({ number: param.integer(0, MAX_QUANTITY), ...allocationDetails }))
    .check(z.maxLength(MAX_ALLOCATIONS)),
});
export type DraftLine = z.output<typeof draftLine>;

const delivery = z.object({ exWorks: z.boolean(), freight: param.amount });
export type DraftDelivery = z.output<typeof delivery>;

/** The delivery of a shop that the draft does not name. Missing freight never means free delivery. */
export const EX_WORKS: DraftDelivery = { exWorks: true, freight: 0 };

/** A line that is not in the catalogue, before staff fill it in. */
export const BLANK_CUSTOM_LINE = {
  skuId: 0,
  name: '',
  partNumber: '',
  unit: '',
  weight: 0,
  hsCode: '',
  origin: '',
  number: 1,
  price: 0,
  isFree: false,
  leadTimeDays: 0,
  allocatedFor: 1,
  allocations: [],
} satisfies Omit<DraftLine, 'id' | 'shopId'>;

const draftParams = {
  ...shared.byQuotationId,
  /** From `getQuotationDraft`. If a colleague has saved or sent since, the call is refused as stale. */
  version: param.integer(0, 2 ** 31 - 1),
  lines: z.array(draftLine).check(z.maxLength(shared.QUOTATION_LIMITS.lines)),
  /** By shop id. */
  deliveries: z.catchall(z.object({}), delivery),
  /** 0 for none. */
  receiveId: param.integer(0, 2 ** 31 - 1),
  validUntil: z.string().check(param.holds((wireDate) => fromWireDate(wireDate) !== undefined)),
  /** Conditions that the quotation prints, such as a warranty. */
  note: param.text(shared.QUOTATION_LIMITS.text),
};
export type QuotationDraft = z.output<z.ZodMiniObject<typeof draftParams>>;

const storedLine = object({
  id: int,
  skuId: int,
  shopId: int,
  name: text,
  partNumber: text,
  unit: z.literal(UNIT_CODES),
  weight: decimal,
  hsCode: text,
  origin: text,
  number: int,
  price,
  isFree: bool,
  leadTimeDays: int,
  allocatedFor: int,
  allocations,
});

/** The saved draft, or else one made from the current revision or the request. */
export const getQuotationDraft = staffEndpoint(
  'GET',
  '/staff/quotation/getDraft',
  'orders:write',
  shared.byQuotationId,
  object({
    draft: object({
      quotationId: int,
      version: int,
      lines: list(storedLine),
      deliveries: dictionary(object({ exWorks: bool, freight: price })),
      receiveId: int,
      validUntil: date,
      note: text,
    }),
    addresses: list(address),
    shops: list(object({ id: int, name: text })),
  }),
);

/** The first variants that match, as lines at this buyer's price. */
export const findQuotationParts = staffEndpoint(
  'GET',
  '/staff/quotation/findParts',
  'orders:write',
  { ...shared.byQuotationId, search: param.requiredText(shared.QUOTATION_LIMITS.search) },
  list(storedLine),
);

const catalogueFacts = object({
  skuId: int,
  /** What this buyer pays for this quantity in the cart. 0 if the part has no price in their market. */
  price,
  stockNumber: int,
  leadTimeDays: int,
  isOnSale: bool,
  ...salesUnitFields,
});
export type CatalogueFacts = z.output<typeof catalogueFacts>;

const preview = object({
  ...shared.totalsFields,
  parts: list(catalogueFacts),
  /** What the shops' freight templates charge to the address, for those that cover it. */
  tariffs: list(object({ shopId: int, freight: price })),
  /** Why it could not be sent as it stands. */
  problems: list(text),
});
export type DraftPreview = z.output<typeof preview>;

/** Works a draft out, and saves nothing. */
export const previewQuotationDraft = staffEndpoint(
  'POST',
  '/staff/quotation/preview',
  'orders:write',
  draftParams,
  preview,
);

/** A draft may be incomplete, and the buyer never sees it. */
export const saveQuotationDraft = staffEndpoint(
  'POST',
  '/staff/quotation/save',
  'orders:write',
  draftParams,
  nothing,
);

/** Sends these terms as the next revision, which replaces the current one. */
export const sendQuotation = staffEndpoint(
  'POST',
  '/staff/quotation/send',
  'orders:write',
  draftParams,
  nothing,
);

export const discardQuotationDraft = staffEndpoint(
  'POST',
  '/staff/quotation/discard',
  'orders:write',
  { ...shared.byQuotationId, version: draftParams.version },
  nothing,
);

export const withdrawQuotation = staffEndpoint(
  'POST',
  '/staff/quotation/withdraw',
  'orders:write',
  {
    ...shared.byQuotationId,
    revision: shared.seenRevision,
    reason: param.requiredText(shared.QUOTATION_LIMITS.text),
  },
  nothing,
);

export const answerQuotation = staffEndpoint(
  'POST',
  '/staff/quotation/comment',
  'orders:write',
  shared.commentParams,
  nothing,
);
