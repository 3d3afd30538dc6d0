// Tax rates and exemptions at the staff desk. Needs `Feature.tax`.
import * as z from 'zod/mini';
import { byLanguage } from '../by-market-or-language';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { bool, decimal, int, list, nothing, object, text } from '../wire';
import { maxDecimals } from './checks';
import { revision, texts } from './editable';

const MAX_NAME_LENGTH = 30;
const MAX_EXEMPTION_LENGTH = 200;

const taxRate = object({
  marketId: int,
  /** False while the market charges no tax. The other fields are then empty. */
  isOn: bool,
  name: texts,
  percent: decimal,
  included: bool,
  revision: text,
});
export type TaxRate = z.output<typeof taxRate>;

export const getTaxRates = staffEndpoint('GET', '/staff/tax/getAll', 'terms:write', {}, list(taxRate));

/** It applies to orders placed from now on. A `percent` of 0 is a zero rate, which documents show. */
export const saveTaxRate = staffEndpoint(
  'POST',
  '/staff/tax/save',
  'terms:write',
  {
    marketId: param.id,
    name: byLanguage(param.text(MAX_NAME_LENGTH)).check(
      param.holds((name) => Object.values(name).some(Boolean)),
    ),
    percent: z.number().check(z.gte(0), z.lte(100), maxDecimals(3)),
    /** Whether the market's prices and freight already include the tax. */
    included: z.boolean(),
    revision,
  },
  nothing,
);

export const deleteTaxRate = staffEndpoint(
  'POST',
  '/staff/tax/delete',
  'terms:write',
  { marketId: param.id, revision },
  nothing,
);

export const getTaxExemption = staffEndpoint(
  'GET',
  '/staff/taxExemption/get',
  'customers:read',
  { companyId: param.id },
  object({ companyId: int, exemption: text, revision: text }),
);

/** `exemption` is the ground, which documents print. An empty one ends the exemption. */
export const saveTaxExemption = staffEndpoint(
  'POST',
  '/staff/taxExemption/save',
  'payments:write',
  { companyId: param.id, exemption: param.text(MAX_EXEMPTION_LENGTH), revision },
  nothing,
);
