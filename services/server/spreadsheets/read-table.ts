import { Code } from '../../contract/codes';
import { unguarded, type Cell } from '../../contract/csv';
import { Refusal } from '../http/refusal';
import { decodeText } from './decode-text';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import { MAX_COLUMNS, megabytes, tooManyRows, TOP_ROWS, unreadable, type Limits, type Row } from './table';

export interface Table {
  /** The row near the top with the most known headings. */
  header: Row | undefined;
  /** Titles and the like. */
  above: Row[];
  rows: Row[];
  /** The names of the other sheets that hold something. They are not read. */
  otherSheets: string[];
  /** Programs separate with commas where the decimal mark is a point. */
  commaSeparated: boolean;
  /** By number: the rows of a CSV file that have too many cells, as when 1,000 lacks its quotes. */
  overlong: Set<number>;
}

/** Its `cells` end with the last that is filled. */
interface TrimmedRow extends Row {
  /** As it was written, with any blank cells at its end. */
  width: number;
}

type IsHeading = (text: string) => boolean;

const LONGEST_HEADING = 80;
const ZIP = Buffer.from('PK\x03\x04');
/** An .xls file, or a workbook with a password. */
const COMPOUND_FILE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);
/** Other formats that could pass for text. Some programs save HTML or XML under the name .xls. */
const NOT_CSV = /^\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|table))/i;

/** A cell as it is read: without the space and the invisible marks that copying brings along. */
export const tidied = (text: string): string =>
  text
    .replaceAll(/[\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replaceAll(/\r+\n|\r/g, '\n')
    .trim();

const cleaned = (cell: Cell): Cell =>
  typeof cell === 'number' || cell === '' ? cell : unguarded(tidied(cell)).normalize();

/** Keeps the rows that hold something, and stops as soon as there are too many. */
function keeping(rows: TrimmedRow[], limits: Limits) {
  return ({ number, cells: raw }: Row) => {
    const cells = raw.map(cleaned);
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    if (cells.length > MAX_COLUMNS)
      throw unreadable('sheet.tooManyColumns', { row: number, limit: MAX_COLUMNS });
    if (cells.length > 0) rows.push({ number, cells, width: raw.length });
    if (rows.length > limits.rows + TOP_ROWS) throw tooManyRows(limits);
  };
}

const headingCounter = (isHeading: IsHeading) => (cells: Cell[]) =>
  cells
    .slice(0, MAX_COLUMNS)
    .filter((cell) => typeof cell === 'string' && cell.length <= LONGEST_HEADING && isHeading(cell)).length;

/** Some programs end every row with a separator, so blank cells count only beyond the usual width. */
function overlongRows(header: TrimmedRow | undefined, rows: TrimmedRow[]): Set<number> {
  const widths = rows.map(({ width }) => width).toSorted((a, b) => a - b);
  const usualWidth = Math.max(header?.width ?? 0, widths[(widths.length - 1) >> 1] ?? 0);
  const overlong = rows.filter(
    ({ cells, width }) => cells.length > (header?.cells.length ?? usualWidth) || width > usualWidth,
  );
  return new Set(overlong.map(({ number }) => number));
}

function splitAtHeader(all: TrimmedRow[], isHeading: IsHeading) {
  const counts = all.slice(0, TOP_ROWS).map(({ cells }) => headingCounter(isHeading)(cells));
  const headings = Math.max(0, ...counts);
  const at = headings > 0 ? counts.indexOf(headings) : -1;
  const header = all[at];
  // Lists that were joined, or printed in pages, repeat their header.
  const repeatsHeader = ({ cells }: Row) => header?.cells.every((cell, index) => cell === cells[index]);
  const rows = all.slice(at + 1).filter((row) => !repeatsHeader(row));
  return { headings, header, above: all.slice(0, Math.max(0, at)), rows };
}

function fromText(bytes: Buffer, limits: Limits, isHeading: IsHeading): Table {
  const text = decodeText(bytes);
  if (text === undefined || NOT_CSV.test(text.slice(0, 200))) throw unreadable('sheet.notATable');
  const rows: TrimmedRow[] = [];
  const separator = readCsv(text, headingCounter(isHeading), keeping(rows, limits));
  const table = splitAtHeader(rows, isHeading);
  const overlong = overlongRows(table.header, table.rows);
  return { ...table, overlong, otherSheets: [], commaSeparated: separator === ',' };
}

/** The sheet with the most known headings, since a cover or a page of notes often comes first. */
async function fromWorkbook(bytes: Buffer, limits: Limits, isHeading: IsHeading): Promise<Table> {
  let best = { name: '', ...splitAtHeader([], isHeading), headings: -1 };
  const filled: string[] = [];
  try {
    for (const { name, read } of await readWorkbook(bytes, limits.unpackedBytes)) {
      const rows: TrimmedRow[] = [];
      await read(keeping(rows, limits));
      if (rows.length === 0) continue;
      filled.push(name);
      const sheet = { name, ...splitAtHeader(rows, isHeading) };
      if (sheet.headings > best.headings) best = sheet;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable('sheet.damaged');
  }
  const otherSheets = filled.filter((name) => name !== best.name);
  return { ...best, overlong: new Set(), otherSheets, commaSeparated: false };
}

/** Reads CSV or XLSX, whatever the file is called. What cannot be read is refused with the cause. */
export async function readTable(file: Blob, limits: Limits, isHeading: IsHeading): Promise<Table> {
  if (file.size > limits.bytes) {
    throw new Refusal(Code.tooLarge, 'sheet.tooLarge', { megabytes: megabytes(limits.bytes) });
  }
  const bytes = Buffer.from(await file.arrayBuffer());
  const start = bytes.subarray(0, 4);
  if (start.equals(COMPOUND_FILE)) throw unreadable('sheet.oldWorkbook');

  const table = await (start.equals(ZIP) ? fromWorkbook : fromText)(bytes, limits, isHeading);
  if (!table.header && table.rows.length === 0) throw new Refusal(Code.emptyFile, 'sheet.empty');
  if (table.rows.length > limits.rows) throw tooManyRows(limits);
  return table;
}
