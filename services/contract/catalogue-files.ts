// The catalogue as a spreadsheet. These calls can take minutes, so they report their progress when asked.
import * as z from 'zod/mini';
import { endpoint } from './endpoint';
import { bool, int, list, object, text } from './wire';

export const CATALOGUE_LIMITS = { bytes: 64 * 2 ** 20, unpackedBytes: 256 * 2 ** 20, rows: 200_000 };

export const TABLE_FORMATS = ['xlsx', 'csv'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const tally = object({ added: int, changed: int });

const importReport = object({
  rows: int,
  /** False for a dry run, and for a file with problems. */
  saved: bool,
  shops: tally,
  categories: tally,
  products: tally,
  variants: tally,
  /** The first of the cells that differ from what is stored. A new variant has no `column`. */
  changes: list(object({ row: int, partNumber: text, column: text, before: text, after: text })),
  changeCount: int,
  /** The first of the reasons why the file cannot be imported. */
  problems: list(object({ row: int, column: text, message: text })),
  problemCount: int,
  /** What was passed over: titles, unknown columns, other sheets. */
  notes: list(text),
});
export type ImportReport = z.output<typeof importReport>;

const upload = { file: z.file() };

/** A dry run: the report of an import, with nothing saved. */
export const checkCatalogue = endpoint('POST', '/staff/catalogue/check', 'staff', upload, importReport);

/** All or nothing. A file with problems is refused, with the report as `errorData`. */
export const importCatalogue = endpoint('POST', '/staff/catalogue/import', 'staff', upload, importReport);

export const exportCatalogue = endpoint(
  'POST',
  '/staff/catalogue/export',
  'staff',
  { format: z.literal(TABLE_FORMATS) },
  object({ base64: text }),
);
