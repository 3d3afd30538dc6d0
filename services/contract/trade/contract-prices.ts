// A company's contract prices, as its members read them. Needs `Feature.contractPrices`.
import * as z from 'zod/mini';
import { MAX_LOOKUP_LENGTH } from '../catalogue/search-limits';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { TABLE_FORMATS } from '../staff/catalogue-files';
import { int, list, object, price, text } from '../wire';
import { currencyFields } from './lines';
import { taxLine } from './tax';

/** The days are `yyyy-MM-dd`, both included. An empty one leaves that end open. */
export const contractTermFields = { minNumber: int, price, validFrom: text, validUntil: text };

const contractedPart = object({
  shopId: int,
  productId: int,
  skuId: int,
  SKU: text,
  productName: text,
  values: list(text),
  image: text,
  /** What a unit costs the company without the contract or any promotion. 0 where it is not sold. */
  listPrice: price,
  terms: list(object({ ...contractTermFields, phase: z.literal(['upcoming', 'current', 'ended']) })),
});
export type ContractedPart = z.output<typeof contractedPart>;

/** One page of parts, by part number. `tax` says how the company's orders are taxed, and has no `amount`. */
export const contractPage = object({
  total: int,
  list: list(contractedPart),
  tax: taxLine,
  ...currencyFields,
});
export const contractQuery = { search: param.optional(param.text(MAX_LOOKUP_LENGTH)), ...param.paged };

export const contractFile = object({ base64: text });
export const contractFileParams = { format: z.literal(TABLE_FORMATS) };

/** Empty for a buyer with no company. Prices that have ended are left out. */
export const getContractPrices = endpoint('GET', '/contract/getAll', 'signedIn', contractQuery, contractPage);

/** The same prices as a spreadsheet. */
export const exportContractPrices = endpoint(
  'POST',
  '/contract/export',
  'signedIn',
  contractFileParams,
  contractFile,
);
