// The proforma invoice, and the terms that staff set for it. Needs `Feature.proforma`.
import * as z from 'zod/mini';
import { address } from './addresses';
import { endpoint } from './endpoint';
import { LEGAL_LIMITS } from './legal-details';
import { currencyFields, lineFields } from './lines';
import * as param from './params';
import { bankTransfer } from './payment';
import { date, int, list, nothing, object, price, text } from './wire';

/** The rules of Incoterms 2020 under which the seller arranges carriage. An order without freight is `EXW`. */
export const INCOTERMS = ['CPT', 'CIP', 'DAP', 'DPU', 'DDP', 'FCA', 'FAS', 'FOB', 'CFR', 'CIF'] as const;
const TERMS_LIMITS = { ...LEGAL_LIMITS, dispatchPlace: 100, taxStatement: 500 } as const;
const MAX_VALIDITY_DAYS = 365;

const partyFields = { legalName: text, legalAddress: text, taxId: text };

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
  /** `goods` − `discount` + `freight` = `payable`. */
  breakdown: object({ goods: price, discount: price, freight: price, payable: price }),
  taxStatement: text,
  /** A cart has no `reference` to pay under. */
  transfer: bankTransfer,
});
export type Proforma = z.output<typeof proforma>;

/**
 * Of an order that is not closed: the buyer's own, or any for staff. Without `orderId`, of the cart's selected
 * lines, as the checkout would price them for the default address.
 */
export const getProforma = endpoint(
  'GET',
  '/proforma/get',
  'signedIn',
  { orderId: param.optionalId },
  proforma,
);

const proformaTerms = object({
  marketId: int,
  ...partyFields,
  incoterm: z.enum(INCOTERMS),
  dispatchPlace: text,
  validityDays: int,
  taxStatement: text,
});
export type ProformaTerms = z.output<typeof proformaTerms>;

export const getProformaTerms = endpoint(
  'GET',
  '/staff/proformaTerms/getAll',
  'staff',
  {},
  list(proformaTerms),
);

export const saveProformaTerms = endpoint(
  'POST',
  '/staff/proformaTerms/save',
  'staff',
  {
    marketId: param.id,
    legalName: param.requiredText(TERMS_LIMITS.legalName),
    legalAddress: param.requiredText(TERMS_LIMITS.legalAddress),
    taxId: param.text(TERMS_LIMITS.taxId),
    incoterm: z.enum(INCOTERMS),
    /** Where the seller hands the goods over under `EXW` and the F rules. */
    dispatchPlace: param.requiredText(TERMS_LIMITS.dispatchPlace),
    validityDays: param.integer(1, MAX_VALIDITY_DAYS),
    /** Replaces the standard statement on taxes and duties, in every language. */
    taxStatement: param.text(TERMS_LIMITS.taxStatement),
  },
  nothing,
);
