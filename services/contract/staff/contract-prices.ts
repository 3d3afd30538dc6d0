// Companies' contract prices at the staff desk. Needs `Feature.contractPrices`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { DATE_ORDERS } from '../trade/allocations';
import * as shape from '../trade/contract-prices';
import { currencyFields } from '../trade/lines';
import { bool, int, list, nothing, object, page, price, text } from '../wire';

export const CONTRACT_LIMITS = { bytes: 10 * 2 ** 20, unpackedBytes: 64 * 2 ** 20, rows: 20_000 };

const ofCompany = { companyId: param.id };

const contractSummary = object({
  companyId: int,
  name: text,
  marketId: int,
  ...currencyFields,
  /** The parts that have a price in force, and the first day on which one of those prices ends. */
  partCount: int,
  firstEnd: text,
  /** All its prices in its market, ended and upcoming ones too. */
  priceCount: int,
  /** Prices from an earlier market of the company. They apply again if it moves back. */
  restingCount: int,
});
export type ContractSummary = z.output<typeof contractSummary>;

/** Every company, those with a contract first. */
export const getContracts = staffEndpoint(
  'GET',
  '/staff/contract/getAll',
  'customers:read',
  { companyId: param.optionalId, ...shape.contractQuery },
  page(contractSummary),
);

export const getCompanyPrices = staffEndpoint(
  'GET',
  '/staff/contract/getPrices',
  'customers:read',
  { ...ofCompany, ...shape.contractQuery },
  shape.contractPage,
);

/** The file can be edited and imported again. Without prices, it holds only the headings. */
export const exportCompanyPrices = staffEndpoint(
  'POST',
  '/staff/contract/export',
  'customers:read',
  { ...ofCompany, ...shape.contractFileParams },
  shape.contractFile,
);

export const VERDICTS = ['problem', 'removed', 'changed', 'added', 'same'] as const;

const verdict = object({
  /** 0 for a stored price that the import removes. */
  row: int,
  verdict: z.literal(VERDICTS),
  partNumber: text,
  ...shape.contractTermFields,
  /** The price that a changed row replaces. */
  formerPrice: price,
  /** What is wrong with the row, or what to know about a valid one. */
  message: text,
});
export type ContractVerdict = z.output<typeof verdict>;

const contractReport = object({
  /** One for each row of the file, then one for each price that is removed. */
  verdicts: list(verdict),
  /** What was not read: titles, unknown columns, other sheets. */
  notes: list(text),
  /** A date such as `01/07/2027`, if the file does not show whether its day or its month is first. */
  doubtfulDate: text,
  /** Identifies these verdicts, for the import. */
  revision: text,
  saved: bool,
});
export type ContractReport = z.output<typeof contractReport>;

const upload = {
  ...ofCompany,
  file: z.file(),
  /** 1 keeps the prices of parts that the file does not name. Otherwise the file replaces the whole contract. */
  keepOthers: param.optional(param.flag),
  /** How to read the dates that could be either of two days. */
  dateOrder: param.optional(z.literal(DATE_ORDERS)),
};

/** A dry run: the report of an import, with nothing saved. */
export const checkContract = staffEndpoint(
  'POST',
  '/staff/contract/check',
  'prices:write',
  upload,
  contractReport,
);

/** All or nothing. With the `revision` of a dry run, it is refused unless it would do just what that showed. */
export const importContract = staffEndpoint(
  'POST',
  '/staff/contract/import',
  'prices:write',
  { ...upload, revision: param.optional(param.text(50)) },
  contractReport,
);

/** Removes all of a company's prices, in every market. */
export const deleteContract = staffEndpoint(
  'POST',
  '/staff/contract/delete',
  'prices:write',
  ofCompany,
  nothing,
);
