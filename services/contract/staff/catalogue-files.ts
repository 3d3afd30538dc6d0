// The catalogue as a spreadsheet. These calls can take minutes, so they report their progress when asked.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { MARKET_CODES } from '../people/markets';
import * as param from '../params';
import { bool, int, list, object, text } from '../wire';

export const CATALOGUE_LIMITS = { bytes: 64 * 2 ** 20, unpackedBytes: 256 * 2 ** 20, rows: 200_000 };

export const TABLE_FORMATS = ['xlsx', 'csv'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** What settles a conflict. `merged` adds the file's change of a stock to what the mall has now. */
export const CHOICES = ['mall', 'file', 'merged'] as const;
export type Choice = (typeof CHOICES)[number];

export const LONGEST_SETTLE = 100_000;

/** Reads `E12=file,mall`: choices by cell, and under '' the choice for all others. Undefined if it is malformed. */
export function readChoices(settle: string): Map<string, Choice> | undefined {
  const choices = new Map<string, Choice>();
  for (const item of settle.split(',').filter(Boolean)) {
    const [, cell = '', word] = /^(?:([A-Z]{1,3}\d{1,7})=)?([A-Z]+)$/.exec(item.trim().toUpperCase()) ?? [];
    const choice = CHOICES.find((each) => each === word?.toLowerCase());
    if (!choice) return undefined;
    choices.set(cell, choice);
  }
  return choices;
}

const place = { row: int, partNumber: text, column: text };
const change = { ...place, before: text, after: text };
const tally = object({ added: int, changed: int });

export const importReport = object({
  rows: int,
  /** False for a dry run, and for a file with problems. */
  saved: bool,
  /** Names this run in later calls. 0 if the file could not be read through, or the import stopped. */
  runId: int,
  shops: tally,
  categories: tally,
  products: tally,
  variants: tally,
  /** The first of the cells that differ from what is stored. A new variant has no `column`. */
  changes: list(object(change)),
  changeCount: int,
  /** How many stored values change in each column. */
  columns: list(object({ column: text, count: int })),
  /** The first of the reasons why the file cannot be imported. */
  problems: list(object({ row: int, column: text, message: text })),
  problemCount: int,
  /** What the import skipped: titles, unknown columns, other sheets. */
  notes: list(text),
  /** How many rows have this mall's export mark. The others simply set their values. */
  markedRows: int,
  /** How many cells differ from the mall's, which stay, because nobody edited them or they were imported before. */
  keptCount: int,
  /**
   * The first of the cells that changed in both the mall (`before`) and the file (`after`). Those without a
   * `choice` are listed first, and are `problems` too. `merged` is blank where that choice is not offered.
   */
  conflicts: list(object({ ...change, cell: text, exported: text, merged: text, choice: text })),
  conflictCount: int,
  unsettledCount: int,
  /** The first of the stocks that rows without a mark overwrite, though units were sold since the last export. */
  sold: list(object({ ...change, sold: int })),
  soldCount: int,
  /** The first of the mall's values that changed between the dry run and the import, which then stops. */
  moved: list(object({ ...place, checked: text, current: text })),
  movedCount: int,
});
export type ImportReport = z.output<typeof importReport>;

/** The `errorData` of a refusal that the parameter `market` would answer. */
export const marketWanted = object({ needsMarket: bool });

const upload = {
  file: z.file(),
  /** For prices whose heading names no market. */
  market: param.optional(z.literal(MARKET_CODES)),
  settle: param.optional(param.text(LONGEST_SETTLE)),
};
const download = object({ base64: text });

/** A dry run: the report of an import, with nothing saved. */
export const checkCatalogue = staffEndpoint(
  'POST',
  '/staff/catalogue/check',
  'catalogue:write',
  upload,
  importReport,
);

/**
 * All or nothing. It saves what the dry run `runId` showed, or else the latest dry run of this file, if there was
 * one. A refusal has the report as `errorData`. As in `saveProduct`, a changed price, unit, minimum or pack size
 * needs `prices:write` too, and a changed stock or lead time `stock:write`.
 */
export const importCatalogue = staffEndpoint(
  'POST',
  '/staff/catalogue/import',
  'catalogue:write',
  { ...upload, runId: param.optional(param.id) },
  importReport,
);

/** All the changes and conflicts of a dry run or an import, as CSV. */
export const getImportChanges = staffEndpoint(
  'POST',
  '/staff/catalogue/changes',
  'catalogue:write',
  { runId: param.id },
  download,
);

export const exportCatalogue = staffEndpoint(
  'POST',
  '/staff/catalogue/export',
  'catalogue:read',
  { format: z.literal(TABLE_FORMATS) },
  download,
);
