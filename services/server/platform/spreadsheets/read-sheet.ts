// The XML of one worksheet, as rows.
import { dateToSerial } from 'numfmt';
import type { Cell } from '../../../contract/csv';
import { invalid } from '../errors/refusal';
import { dateCell, type Style } from './number-formats';
import { MAX_COLUMNS, type CellFormat, type Row } from './table';
import { textCollector, unescaped } from './workbook-texts';
import { isTrue, type Attributes, type XmlListener } from './xml-package';

/** What the sheets of a workbook share. */
export interface SheetContext {
  texts: string[];
  styleAt: (index: number) => Style;
  /** Dates count from 1904, as on old Macs. */
  date1904: boolean;
  /** The program that wrote it asks for every formula to be calculated. Such programs store 0 meanwhile. */
  awaitsCalculation: boolean;
  cellLength: number;
}

/** Rows by their number and columns by their index, with both ends included. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface SheetHandlers {
  row: (row: Row) => void;
  merge?: (range: Range) => void;
  hiddenColumn?: (index: number) => void;
  /** A filled cell lies beyond the last column that is read. */
  tooWide?: (rowNumber: number) => void;
}

/** A cell as the XML has it. */
interface StoredCell {
  attributes: Attributes;
  value: string;
  formula: string | undefined;
}

/** The last row that a spreadsheet has. */
const LAST_ROW = 2 ** 20;
const DAYS_1900_TO_1904 = 1462;

const BOOLEAN: CellFormat = { kind: 'boolean' };
const ERROR: CellFormat = { kind: 'error' };
const UNSAVED: CellFormat = { kind: 'unsaved' };

function addressOf(reference: string) {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d*)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw invalid('sheet.damaged');
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { column: column - 1, row: Number(digits) };
}

function rangeOf(reference: string): Range {
  const [from = '', to = from] = reference.split(':', 2);
  const [start, end] = [addressOf(from), addressOf(to)];
  return { top: start.row, bottom: end.row, left: start.column, right: end.column };
}

/** Spreadsheets keep 15 digits, and what lies beyond is noise: 0.1 + 0.2. */
const withoutNoise = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

function contentOf(
  { attributes: { t: type = 'n', s: styleIndex }, value, formula }: StoredCell,
  { texts, styleAt, date1904, awaitsCalculation }: SheetContext,
): [Cell, (CellFormat | undefined)?] {
  const lacksResult = value === '' ? type !== 'str' : awaitsCalculation && type === 'n' && value === '0';
  if (formula !== undefined && lacksResult) return [`=${formula}`, UNSAVED];
  if (value === '') return [''];
  if (type === 'b') return [isTrue(value.trim()) ? 'TRUE' : 'FALSE', BOOLEAN];
  if (type === 'e') return [value, ERROR];

  const { datePattern, ofNumber, ofText } = styleAt(Number(styleIndex ?? 0));
  if (type === 'd') {
    const days = dateToSerial(value.match(/\d+/g)?.slice(0, 6).map(Number) ?? []);
    return dateCell(days ?? 0, datePattern ?? 'yyyy-mm-dd');
  }
  if (type === 's') {
    const text = texts[Number(value)];
    if (text === undefined) throw invalid('sheet.damaged');
    return [text, ofText];
  }
  if (type === 'inlineStr') return [value, ofText];
  const number = type === 'n' && value.trim() ? Number(value) : Number.NaN;
  if (!Number.isFinite(number)) return [unescaped(value), ofText];
  if (datePattern) return dateCell(number + (date1904 ? DAYS_1900_TO_1904 : 0), datePattern);
  return [withoutNoise(number), ofNumber];
}

const isZero = (size: string | undefined) => size !== undefined && Number(size) === 0;

export function sheetListener(context: SheetContext, on: SheetHandlers): XmlListener {
  const runs = textCollector(context.cellLength);
  let row: Row = { number: 0, cells: [] };
  let cell: StoredCell = { attributes: {}, value: '', formula: undefined };
  let [column, rowCount] = [-1, 0];
  // Drawings and extensions have elements of the same names.
  let inData = false;

  function startRow({ r, hidden, ht }: Attributes) {
    rowCount += 1;
    if (rowCount > LAST_ROW) throw invalid('sheet.tooManyBlankRows', { limit: LAST_ROW });
    row = { number: Number(r) || row.number + 1, cells: [] };
    if (isTrue(hidden) || isZero(ht)) row.hidden = true;
    column = -1;
  }

  function placeCell() {
    const inline = runs.take();
    if (inline) cell.value = inline;
    const [value, format] = contentOf(cell, context);
    if (value === '') return;
    if (column >= MAX_COLUMNS) return on.tooWide?.(row.number);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = value;
    if (format) (row.formats ??= [])[column] = format;
  }

  function readColumns({ min, max, hidden, width }: Attributes) {
    if (!isTrue(hidden) && !isZero(width)) return;
    const end = Math.min(Number(max ?? min), MAX_COLUMNS);
    for (let index = Math.max(0, Number(min) - 1); index < end; index += 1) on.hiddenColumn?.(index);
  }

  return {
    open(name, attributes) {
      if (!inData) {
        if (name === 'sheetData') inData = true;
        else if (name === 'col') readColumns(attributes);
        else if (name === 'mergeCell' && attributes.ref) on.merge?.(rangeOf(attributes.ref));
      } else if (name === 'c') {
        cell = { attributes, value: '', formula: undefined };
        column = attributes.r ? addressOf(attributes.r).column : column + 1;
      } else if (name === 'row') startRow(attributes);
      else runs.open(name);
    },
    close(name, text) {
      if (!inData) return;
      if (name === 'v') cell.value = text;
      else if (name === 'f') cell.formula = text;
      else if (name === 'c') placeCell();
      else if (name === 'row') on.row(row);
      else if (name === 'sheetData') inData = false;
      else runs.close(name, text);
    },
  };
}
