import { Code } from '../../../contract/codes';
import type { Cell } from '../../../contract/csv';
import { Refusal } from '../errors/refusal';

/** `unsaved` is a formula with no saved result, as when a program wrote it and no spreadsheet has opened it. */
export type CellKind = 'text' | 'number' | 'date' | 'boolean' | 'error' | 'unsaved';

/** What a workbook knows of a cell besides its value. Read it through `cells.ts`. */
export interface CellFormat {
  kind?: CellKind;
  /** The number format in which the sheet shows the value. */
  pattern?: string;
  /** A date as the sheet stores it, in days of the 1900 date system. */
  days?: number;
}

/** A row with something in it. */
export interface Row {
  /** The row number that a spreadsheet shows, starting at 1. */
  number: number;
  /**
   * The values, not rounded by any format. A blank cell is '', and only a workbook has cells that are numbers.
   * A date is text such as `2026-03-04`, a boolean `TRUE` or `FALSE`, and an unsaved formula `=B2*2`.
   */
  cells: Cell[];
  /** The cells' formats by column. A plain cell has none. */
  formats?: (CellFormat | undefined)[];
  /** Whether the row is hidden, by a filter or by hand. */
  hidden?: boolean;
  /** The columns whose cell is merged with one in a row above, and repeats its value. */
  mergedFromAbove?: number[];
}

export interface Limits {
  bytes: number;
  /** The total unpacked size of the workbook parts that are read. */
  unpackedBytes: number;
  /** Filled rows. */
  rows: number;
  /**
   * How many hidden rows a workbook may have in addition to `rows`. Without this limit, they count towards
   * `rows`.
   */
  hiddenRows?: number;
  /** How many blank rows may lie between the filled rows of a CSV file. Those at its end are not counted. */
  blankRows: number;
  /** The length of one cell, in characters. */
  cellLength: number;
  /** The length of all cells together. A text that a workbook stores once counts wherever it is used. */
  characters: number;
}

export const MAX_COLUMNS = 200;
/** The header must be within this many rows of the top. */
export const TOP_ROWS = 30;

export const megabytes = (bytes: number): number => bytes / 2 ** 20;

export const tooManyRows = ({ rows }: Limits): Refusal =>
  new Refusal(Code.tooLarge, 'sheet.tooManyRows', { limit: rows });

/** The number of columns, which is that of the widest row. */
export const columnCount = (header: Row | undefined, rows: readonly Row[]): number =>
  rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header?.cells.length ?? 0);

/** A for 0, AA for 26. */
export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** Returns a column's letter and any heading, for use in messages. */
export const columnLabel = (index: number, heading: string): string =>
  columnLetters(index) + (heading && ` (${heading})`);

/** What a spreadsheet shows when its formula fails. */
export const isFormulaError = (cell: Cell): boolean =>
  typeof cell === 'string' && /^#(?:N\/A|Н\/Д|N\/D|[¡¿]?[\p{Lu}/0]+[!?])$/u.test(cell);

const EXPONENT_FORM = /^[+-]?\d(?:[.,](\d+))?E([+-]?\d{1,3})$/i;

/** What a spreadsheet makes of a long number when it saves CSV: `1.23E+11`. The last digits are gone. */
export function isRoundedOff(text: string): boolean {
  const [, decimals = '', exponent = ''] = EXPONENT_FORM.exec(text) ?? [];
  return exponent.startsWith('+') && Number(exponent) > decimals.length;
}

/** The number that `1.25E+01` or `4e0` stands for, unless it is rounded off. */
export const fromExponentForm = (text: string): number | undefined =>
  EXPONENT_FORM.test(text) && !isRoundedOff(text) ? Number(text.replace(',', '.')) : undefined;

/** Returns the text as a spreadsheet rewrites it after taking it for a number. */
export const withoutLeadingZeros = (text: string): string =>
  /^\d+$/.test(text) ? text.replace(/^0+(?=\d)/, '') : text;

/** Some programs end a line with CR, or with several before the LF. */
export const withLineFeeds = (text: string): string =>
  text.replaceAll(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
