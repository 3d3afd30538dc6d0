// Existing customers from a spreadsheet. Each new account gets a mail that invites it to choose a password.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { MARKET_CODES } from '../people/markets';
import * as param from '../params';
import { bool, int, list, object, text } from '../wire';

export const CUSTOMER_LIMITS = { bytes: 5 * 2 ** 20, unpackedBytes: 32 * 2 ** 20, rows: 2000 };

const CUSTOMER_VERDICTS = [
  'invited',
  /** An existing buyer, who becomes a member of the row's company. */
  'joined',
  /** The address already has an account, which stays as it is. */
  'unchanged',
  'refused',
] as const;
export type CustomerVerdict = (typeof CUSTOMER_VERDICTS)[number];

const customerReport = object({
  /** False for a dry run. */
  saved: bool,
  rows: list(
    object({
      row: int,
      email: text,
      name: text,
      /** The company that the buyer is a member of, if the row gives them a role. */
      company: text,
      verdict: z.enum(CUSTOMER_VERDICTS),
      /** Why the row is refused, or what else staff should know of it. */
      remarks: list(text),
    }),
  ),
  newCompanies: int,
  /** What the import left unread. */
  notes: list(text),
});
export type CustomerReport = z.output<typeof customerReport>;

/** `market` is for the rows that name none. */
const upload = { file: z.file(), market: param.optional(z.literal(MARKET_CODES)) };

/** A dry run of `importCustomers`. */
export const checkCustomers = staffEndpoint(
  'POST',
  '/staff/buyer/check',
  'customers:write',
  upload,
  customerReport,
);

/** Sent as multipart form data. A refused row does not stop the others, and a repeat mails nobody again. */
export const importCustomers = staffEndpoint(
  'POST',
  '/staff/buyer/import',
  'customers:write',
  upload,
  customerReport,
);
