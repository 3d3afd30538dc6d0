// The terms that staff set for each market's proforma invoices.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { LEGAL_LIMITS } from '../people/legal-details';
import * as param from '../params';
import { partyFields } from '../trade/proforma';
import { int, list, nothing, object, text } from '../wire';
import { revision } from './editable';

/** The rules of Incoterms 2020 under which the seller arranges carriage. An order without freight is `EXW`. */
export const INCOTERMS = ['CPT', 'CIP', 'DAP', 'DPU', 'DDP', 'FCA', 'FAS', 'FOB', 'CFR', 'CIF'] as const;
const TERMS_LIMITS = { ...LEGAL_LIMITS, dispatchPlace: 100, taxStatement: 500 } as const;
const MAX_VALIDITY_DAYS = 365;

const proformaTerms = object({
  marketId: int,
  ...partyFields,
  incoterm: z.literal(INCOTERMS),
  dispatchPlace: text,
  validityDays: int,
  taxStatement: text,
  revision: text,
});
export type ProformaTerms = z.output<typeof proformaTerms>;

export const getProformaTerms = staffEndpoint(
  'GET',
  '/staff/proformaTerms/getAll',
  'terms:write',
  {},
  list(proformaTerms),
);

export const saveProformaTerms = staffEndpoint(
  'POST',
  '/staff/proformaTerms/save',
  'terms:write',
  {
    marketId: param.id,
    legalName: param.requiredText(TERMS_LIMITS.legalName),
    legalAddress: param.requiredText(TERMS_LIMITS.legalAddress),
    taxId: param.text(TERMS_LIMITS.taxId),
    incoterm: z.literal(INCOTERMS),
    /** Where the seller hands the goods over under `EXW` and the F rules. */
    dispatchPlace: param.requiredText(TERMS_LIMITS.dispatchPlace),
    validityDays: param.integer(1, MAX_VALIDITY_DAYS),
    /** Replaces the standard statement on taxes and duties, in every language. */
    taxStatement: param.text(TERMS_LIMITS.taxStatement),
    revision,
  },
  nothing,
);
