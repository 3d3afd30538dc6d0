import { Code } from '../../contract/codes';
import type { Cell } from '../../contract/csv';
import { Refusal } from '../http/refusal';
import type { MessageValues } from '../messages';

/** A row with something in it. A blank cell is '', and only a workbook has cells that are numbers. */
export interface Row {
  /** As a spreadsheet counts it, from 1. */
  number: number;
  cells: Cell[];
}

export interface Limits {
  bytes: number;
  /** Of all the parts of a workbook together. */
  unpackedBytes: number;
  rows: number;
}

export const MAX_COLUMNS = 200;
/** The header is among the first so many rows. */
export const TOP_ROWS = 30;

export const megabytes = (bytes: number): number => bytes / 2 ** 20;

export const unreadable = (key: string, values?: MessageValues): Refusal =>
  new Refusal(Code.parameterInvalid, key, values);

export const tooManyRows = ({ rows }: Limits): Refusal =>
  new Refusal(Code.tooLarge, 'sheet.tooManyRows', { limit: rows });

/** A for 0, AA for 26. */
export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** For messages: a column's letter, and any heading. */
export const columnLabel = (index: number, heading: string): string =>
  columnLetters(index) + (heading && ` (${heading})`);

/** What a spreadsheet shows when its formula fails. */
export const isFormulaError = (cell: Cell): boolean =>
  typeof cell === 'string' && /^#(?:N\/A|Н\/Д|N\/D|[¡¿]?[\p{Lu}/0]+[!?])$/u.test(cell);

/** What a spreadsheet makes of a long number when it saves CSV. The digits are gone. */
export const isRoundedOff = (text: string): boolean => /^\d(?:[.,]\d+)?E\+\d+$/i.test(text);

/** Its spelling once a spreadsheet has taken it for a number. */
export const withoutLeadingZeros = (text: string): string => text.replace(/^0+(?=\d+$)/, '');
