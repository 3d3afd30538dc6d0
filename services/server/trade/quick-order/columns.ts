// This file decides which columns of a list hold the part numbers, the quantities, the details and the descriptions.
import type { Cell } from '../../../contract/csv';
import type { DateOrder, DetailName } from '../../../contract/trade/allocations';
import { invalid } from '../../platform/errors/refusal';
import { codeAt } from '../../platform/spreadsheets/cells';
import type { Table } from '../../platform/spreadsheets/read-table';
import { columnCount, columnLabel, type Row } from '../../platform/spreadsheets/table';
import { DETAIL_HEADINGS } from './detail-headings';
import { kindOfHeading, type ColumnKind } from './list-headings';
import { isNumeric, isQuantity } from './quantities';

const SAMPLE_CELLS = 50;
/** A run of this many rising numbers is more likely to be row numbers than quantities. */
const MIN_ROW_NUMBER_RUN = 5;

export interface Column {
  index: number;
  heading: string;
  label: string;
  kind: ColumnKind | undefined;
  isHidden: boolean;
  /** The number of cells that are not empty. */
  filled: number;
  /** `cells` has the values of the first filled cells, and `texts` has the same cells as the sheet shows them. */
  cells: Cell[];
  texts: string[];
}

/** The buyer may choose columns by their number, from 1. 0 means that the list has no such column. */
export interface ColumnOverrides {
  partColumn?: number | undefined;
  quantityColumn?: number | undefined;
  referenceColumn?: number | undefined;
  pumpTagColumn?: number | undefined;
  needByColumn?: number | undefined;
  dateOrder?: DateOrder | undefined;
}

export type DetailColumns = Record<DetailName, Column | undefined>;

export interface ChosenColumns {
  part: Column;
  quantity: Column | undefined;
  details: DetailColumns;
  description: Column | undefined;
  /** These columns could also have been the quantity. The list is empty when the buyer chose the column. */
  alternatives: Column[];
}

type IsKnown = (text: string) => boolean;

export function columnsOf({ header, hiddenColumns }: Table, rows: Row[]): Column[] {
  const width = columnCount(header, rows);
  return Array.from({ length: width }, (_, index) => {
    const heading = String(header?.cells[index] ?? '');
    const filled = rows.filter(({ cells }) => (cells[index] ?? '') !== '');
    const sample = filled.slice(0, SAMPLE_CELLS);
    return {
      index,
      heading,
      label: columnLabel(index, heading.slice(0, 80).replaceAll(/\s+/g, ' ')),
      kind: kindOfHeading(heading),
      isHidden: hiddenColumns.has(index),
      filled: filled.length,
      cells: sample.map(({ cells }) => cells[index] ?? ''),
      texts: sample.map((row) => codeAt(row, index)),
    };
  }).filter(({ kind, filled }) => kind || filled > 0);
}

const ofKind = (columns: Column[], ...kinds: (ColumnKind | undefined)[]) =>
  columns.filter(({ kind }) => kinds.includes(kind));

const isMostly = <Item>(items: Item[], fits: (item: Item) => boolean) =>
  2 * items.filter(fits).length > items.length;

/** Row numbers are 1, 2, 3 or 10, 20, 30, or a longer run that rises with gaps, as a filter leaves it. */
function isRowNumbers({ cells }: Column): boolean {
  const numbers = cells.map(Number).filter(Number.isInteger);
  const [step] = numbers;
  if (2 * numbers.length <= cells.length) return false;
  if ((step === 1 || step === 10) && numbers.every((number, index) => number === step * (index + 1)))
    return true;
  return (
    numbers.length >= MIN_ROW_NUMBER_RUN &&
    numbers.every((number, index) => number < 1000 && number > (numbers[index - 1] ?? 0))
  );
}

const looksLikeCode = (text: string) => /\d/.test(text) && !isQuantity(text);

/** A column headed as part numbers wins if it holds a known part. Otherwise the column with most known parts wins. */
function partColumn(columns: Column[], isKnown: IsKnown): Column | undefined {
  const ranked = columns.map((column) => {
    const { kind, texts } = column;
    const isHeaded = kind === 'partNumber';
    const countsRows = isRowNumbers(column);
    const mayHoldParts = isHeaded || kind === 'maybePartNumber' || kind === undefined;
    // Under another heading only a code counts, or the quantity 451 would pass for the part 451.
    const known = texts.filter((text) => isKnown(text) && (mayHoldParts || !isQuantity(text)));
    const knownCount = countsRows || kind === 'other' ? 0 : new Set(known).size;
    const rank = [
      isHeaded && knownCount > 0,
      knownCount > 0 && !column.isHidden,
      knownCount,
      isHeaded && known.length > 0,
      isHeaded && !countsRows,
      mayHoldParts && !countsRows,
      mayHoldParts,
      texts.filter(looksLikeCode).length,
    ];
    return { column, rank: rank.map(Number) };
  });
  const firstDifference = (a: number[], b: number[]) =>
    a.map((value, at) => (b[at] ?? 0) - value).find(Boolean) ?? 0;
  return ranked.toSorted((a, b) => firstDifference(a.rank, b.rank))[0]?.column;
}

/** Ranks the columns that hold numbers, the fullest first, and leaves out the list's row numbers. */
function numericColumns(columns: Column[], part: Column): Column[] {
  const figures = columns.filter(({ cells }) => isMostly(cells, isNumeric));
  const rest = figures.filter((column) => !isRowNumbers(column));
  // If 1, 2, 3 is the only numeric column, it is row numbers before the parts and quantities after them.
  const likely =
    rest.length > 0 ? rest : figures.filter(({ index, filled }) => index > part.index || filled === 1);
  const fits = ({ cells, filled }: Column) =>
    Number(isMostly(cells, isQuantity)) + Number(2 * filled > part.filled);
  const isAfter = ({ index }: Column) => Number(index > part.index);
  return likely.toSorted((a, b) => fits(b) - fits(a) || isAfter(b) - isAfter(a));
}

/** Ranks the columns that may hold the quantity, the likeliest first. */
function quantityColumns(others: Column[], part: Column): Column[] {
  // Beside a price, a total is money, unless a quantity per pump calls for a total of pieces.
  const isMoney = ofKind(others, 'price').length > 0 && ofKind(others, 'quantityPerUnit').length === 0;
  const totals = ofKind(others, 'total').filter(({ cells }) => !isMoney && isMostly(cells, isQuantity));
  const headed = [
    ...ofKind(others, 'totalQuantity'),
    ...ofKind(others, 'quantity'),
    ...totals,
    ...ofKind(others, 'quantityPerUnit'),
  ].toSorted((a, b) => Number(b.filled > 0) - Number(a.filled > 0));
  const isSwapped = part.kind === 'quantity';
  const unheaded = numericColumns(ofKind(others, undefined, isSwapped ? 'partNumber' : undefined), part);
  // A column such as “Qty/pump” loses to one whose heading is unknown, such as “Needed”.
  const likely = headed[0] && headed[0].kind !== 'quantityPerUnit' ? headed : [...unheaded, ...headed];
  return likely.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
}

function descriptionColumn(others: Column[]): Column | undefined {
  const hasWords = ({ texts }: Column) => isMostly(texts, (text) => /\p{L}{4}|\p{Script=Han}{2}/u.test(text));
  const visible = others.filter(({ isHidden }) => !isHidden);
  return ofKind(visible, 'description')[0] ?? ofKind(visible, undefined, 'maybePartNumber').find(hasWords);
}

function columnAt(columns: Column[], number: number): Column {
  const column = columns.find(({ index }) => index === number - 1);
  if (!column) throw invalid('list.noSuchColumn', { column: columnLabel(number - 1, '') });
  return column;
}

function detailColumns(free: Column[], all: Column[], overrides: ColumnOverrides): DetailColumns {
  const { referenceColumn, pumpTagColumn, needByColumn } = overrides;
  const unchosen = free.filter(
    ({ index, isHidden }) => !isHidden && ![referenceColumn, pumpTagColumn, needByColumn].includes(index + 1),
  );
  function choose(name: DetailName, number: number | undefined): Column | undefined {
    if (number === undefined) {
      const headed = DETAIL_HEADINGS[name].flatMap((matches) =>
        unchosen.filter(({ heading }) => matches(heading)),
      );
      return headed.find(({ filled }) => filled > 0);
    }
    const column = number > 0 ? columnAt(all, number) : undefined;
    if (column && !free.includes(column)) throw invalid('list.columnTaken', { column: column.label });
    return column;
  }
  return {
    reference: choose('reference', referenceColumn),
    pumpTag: choose('pumpTag', pumpTagColumn),
    needBy: choose('needBy', needByColumn),
  };
}

/** Uses the columns that the buyer chose, and picks the rest by their headings and contents. */
export function chooseColumns(
  columns: Column[],
  isKnown: IsKnown,
  overrides: ColumnOverrides,
): ChosenColumns {
  const chosenQuantity = overrides.quantityColumn ? columnAt(columns, overrides.quantityColumn) : undefined;
  const free = columns.filter((column) => column !== chosenQuantity);
  const part = overrides.partColumn ? columnAt(columns, overrides.partColumn) : partColumn(free, isKnown);
  if (!part || part === chosenQuantity) throw invalid('list.sameColumn');
  const others = columns.filter((column) => column !== part);
  const [quantity, ...alternatives] =
    overrides.quantityColumn === undefined ? quantityColumns(others, part) : [];
  const chosen = chosenQuantity ?? quantity;
  const rest = others.filter((column) => column !== chosen);
  const details = detailColumns(rest, columns, overrides);
  return {
    part,
    quantity: chosen,
    alternatives,
    details,
    description: descriptionColumn(rest.filter((column) => !Object.values(details).includes(column))),
  };
}
