import { decodeText } from '../../../../i18n/decode-text';
import { Code } from '../../../contract/codes';
import type { Cell } from '../../../contract/csv';
import { invalid, Refusal } from '../errors/refusal';
import type { TrimmedRow } from './collect-rows';
import { fillMergedCells } from './merged-cells';
import { readCsv } from './read-csv';
import { readWorkbook, type Sheet } from './read-workbook';
import { MAX_COLUMNS, megabytes, tooManyRows, TOP_ROWS, type Limits, type Row } from './table';

export interface Table {
  /** The row near the top with the most known headings. */
  header: Row | undefined;
  /** The rows above the header, such as titles. */
  above: Row[];
  /** The rows below the header, including hidden ones, which are flagged. Merged cells are filled in. */
  rows: Row[];
  /** The indexes of hidden columns. Their cells are in the rows like any others. */
  hiddenColumns: Set<number>;
  /** The names of the other visible sheets that hold something. They are not read. */
  otherSheets: string[];
  /** Programs separate with commas where the decimal mark is a point. */
  commaSeparated: boolean;
  /** The numbers of the CSV rows that have too many cells, as when 1,000 lacks its quotes. */
  overlong: Set<number>;
}

type IsHeading = (text: string) => boolean;

/** The defaults fit the largest catalogue, whose descriptions may have 100,000 characters. */
const DEFAULT_LIMITS = { blankRows: 1_000_000, cellLength: 200_000, characters: 128_000_000 };
type OwnLimits = Omit<Limits, keyof typeof DEFAULT_LIMITS> & Partial<Limits>;

const LONGEST_HEADING = 80;
/** How much of all the sheets together is looked through for headings. */
const SEARCHED_BYTES = 8 * 2 ** 20;
const ZIP = Buffer.from('PK\x03\x04');
/** An .xls file, or a workbook with a password. */
const COMPOUND_FILE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);
/** Other formats that could pass for text. Some programs save HTML or XML under the name .xls. */
const NOT_CSV = /^\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|table))/i;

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

/** Finds the header row. Its index is -1 when no row near the top has a known heading. */
function findHeader(rows: Row[], isHeading: IsHeading) {
  const counts = rows.slice(0, TOP_ROWS).map(({ cells }) => headingCounter(isHeading)(cells));
  const headings = Math.max(0, ...counts);
  return { headings, index: headings > 0 ? counts.indexOf(headings) : -1 };
}

function splitAtHeader(all: TrimmedRow[], at: number) {
  const header = all[at];
  // Lists that were joined, or printed in pages, repeat their header.
  const repeatsHeader = ({ cells }: Row) => header?.cells.every((cell, index) => cell === cells[index]);
  const rows = all.slice(at + 1).filter((row) => !repeatsHeader(row));
  return { header, above: all.slice(0, Math.max(0, at)), rows };
}

function fromText(bytes: Buffer, limits: Limits, isHeading: IsHeading): Table {
  const text = decodeText(bytes);
  if (text.includes('\0') || NOT_CSV.test(text.slice(0, 200))) throw invalid('sheet.notATable');
  const { rows, separator } = readCsv(text, limits, headingCounter(isHeading));
  const table = splitAtHeader(rows, findHeader(rows, isHeading).index);
  return {
    ...table,
    overlong: overlongRows(table.header, table.rows),
    commaSeparated: separator === ',',
    hiddenColumns: new Set(),
    otherSheets: [],
  };
}

/**
 * The visible sheet with the most known headings, since a cover or a page of notes often comes first. Among
 * equals, the one that was open when the workbook was saved, or else the first.
 */
async function chooseSheet(sheets: Sheet[], isHeading: IsHeading) {
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const filled: { sheet: Sheet; headings: number }[] = [];
  for (const sheet of visible) {
    const top = await sheet.readTop(SEARCHED_BYTES / visible.length);
    if (top) filled.push({ sheet, headings: top.length > 0 ? findHeader(top, isHeading).headings : -1 });
  }
  const [best] = filled.toSorted(
    (a, b) => b.headings - a.headings || Number(b.sheet.isActive) - Number(a.sheet.isActive),
  );
  if (!best) throw new Refusal(Code.emptyFile, 'sheet.empty');
  return { sheet: best.sheet, others: filled.filter((each) => each !== best).map(({ sheet }) => sheet.name) };
}

/** Reports any error of the ZIP or XML parser as a damaged file. */
const orDamaged = <Result>(reading: Promise<Result>): Promise<Result> =>
  reading.catch((error: unknown) => {
    throw error instanceof Refusal ? error : invalid('sheet.damaged');
  });

async function fromWorkbook(bytes: Buffer, limits: Limits, isHeading: IsHeading): Promise<Table> {
  const sheets = await orDamaged(readWorkbook(bytes, limits));
  const { sheet, others } = await chooseSheet(sheets, isHeading);
  const { collector, merges, hiddenColumns } = await orDamaged(sheet.read());
  const { index } = findHeader(collector.rows, isHeading);
  fillMergedCells(collector, merges, collector.rows[index]);
  return {
    ...splitAtHeader(collector.rows, index),
    overlong: new Set(),
    commaSeparated: false,
    hiddenColumns,
    otherSheets: others,
  };
}

/** Reads CSV or XLSX, whatever the file is called. What cannot be read is refused with the cause. */
export async function readTable(file: Blob, ownLimits: OwnLimits, isHeading: IsHeading): Promise<Table> {
  const limits = { ...DEFAULT_LIMITS, ...ownLimits };
  if (file.size > limits.bytes) {
    throw new Refusal(Code.tooLarge, 'sheet.tooLarge', { megabytes: megabytes(limits.bytes) });
  }
  const bytes = Buffer.from(await file.arrayBuffer());
  const start = bytes.subarray(0, 4);
  if (start.equals(COMPOUND_FILE)) throw invalid('sheet.oldWorkbook');

  const table = await (start.equals(ZIP) ? fromWorkbook : fromText)(bytes, limits, isHeading);
  if (!table.header && table.rows.length === 0) throw new Refusal(Code.emptyFile, 'sheet.empty');
  const counted = limits.hiddenRows ? table.rows.filter(({ hidden }) => !hidden) : table.rows;
  if (counted.length > limits.rows) throw tooManyRows(limits);
  return table;
}
