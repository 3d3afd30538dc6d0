// Which columns of a list hold the part numbers and the quantities.
import type { Cell } from '../../contract/csv';
import { compact } from '../search/normalise';
import { headings, PART_NUMBER, type Headings } from '../spreadsheets/headings';
import { columnLabel, unreadable, type Row } from '../spreadsheets/table';
import { isQuantity } from './quantities';

const HEADINGS = {
  partNumber: PART_NUMBER,
  quantity: headings(
    '数量, 订购数量, 采购数量, 需求数量, 件数',
    'Quantity, Qty, Quantity required, Qty required, Order quantity, Order qty, Quantity ordered, Qty ordered',
    'Quantité, Qté, Quantité commandée',
    'Cantidad, Cant, Cantidad pedida',
    'Количество, Кол-во, Кол, К-во',
    'Quantidade, Qtd, Qtde, Quant',
  ),
  /** Figures that must not be taken for quantities. */
  other: headings(
    '序号, 单价, 价格, 金额, 重量, 库存',
    'Pos, Position, Line, Price, Unit price, Total, Weight, Stock',
    'Repère, Ligne, Prix, Prix unitaire, Montant, Poids',
    'Posición, Línea, Precio, Precio unitario, Importe, Peso',
    'Поз, Позиция, № п/п, Цена, Сумма, Масса, Вес',
    'Posição, Linha, Preço, Preço unitário, Valor',
  ),
};

type Kind = keyof typeof HEADINGS;

const entriesOf = (kind: Kind, names: Headings) =>
  Object.values(names).flatMap((list) => list.split(',').map((name) => [compact(name), kind] as const));

const KINDS = new Map(
  (['partNumber', 'quantity', 'other'] as const).flatMap((kind) => entriesOf(kind, HEADINGS[kind])),
);

/** Also with a unit or a translation after it: `Qty (pcs)`, `Кол-во, шт`, `件号 / Part no`. */
const kindOfHeading = (text: string): Kind | undefined =>
  KINDS.get(compact(text)) ?? KINDS.get(compact(text.split(/[(（,，/\n]/)[0] ?? ''));

/** “Total” and the like also stand in rows that are no header. */
export const marksHeader = (text: string): boolean => (kindOfHeading(text) ?? 'other') !== 'other';

export interface Column {
  index: number;
  label: string;
  kind: Kind | undefined;
  /** Of the first rows, without the blank ones. */
  cells: Cell[];
}

export function columnsOf(header: Row | undefined, sample: Row[]): Column[] {
  const width = Math.max(header?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => {
    const heading = String(header?.cells[index] ?? '');
    return {
      index,
      label: columnLabel(index, heading),
      kind: kindOfHeading(heading),
      cells: sample.map(({ cells }) => cells[index] ?? '').filter((cell) => cell !== ''),
    };
  }).filter(({ kind, cells }) => kind || cells.length > 0);
}

const countOf = ({ cells }: Column, fits: (cell: Cell) => boolean) => cells.filter(fits).length;
const ofKind = (columns: Column[], wanted: Kind | undefined) => columns.filter(({ kind }) => kind === wanted);

const looksLikeCode = (cell: Cell) => /\d/.test(String(cell)) && !isQuantity(cell);
const countsRows = ({ cells }: Column) => cells.every((cell, index) => Number(cell) === index + 1);

type IsKnown = (cell: Cell) => boolean;

function partColumn(columns: Column[], isKnown: IsKnown): Column | undefined {
  const headed = ofKind(columns, 'partNumber');
  return (headed.length > 0 ? headed : ofKind(columns, undefined)).toSorted(
    (a, b) =>
      countOf(b, isKnown) - countOf(a, isKnown) || countOf(b, looksLikeCode) - countOf(a, looksLikeCode),
  )[0];
}

function quantityColumn(others: Column[], part: Column): Column | undefined {
  const headed = ofKind(others, 'quantity');
  const unheaded = ofKind(others, undefined);
  const numeric = unheaded.filter((column) => 2 * countOf(column, isQuantity) > part.cells.length);
  // 1, 2, 3… beside another column of figures is the list's own numbering.
  const uncounted = numeric.filter((column) => !countsRows(column));
  const [column, rival] = [headed, uncounted, numeric].find(({ length }) => length > 0) ?? [];
  if (column && rival) throw unreadable('list.whichQuantity', { one: column.label, other: rival.label });
  return column ?? unheaded.toSorted((a, b) => countOf(b, isQuantity) - countOf(a, isQuantity))[0];
}

/** By their headings, or else by what they hold. */
export function chooseColumns(
  columns: Column[],
  isKnown: IsKnown,
): { part: Column; quantity: Column | undefined } {
  const part = partColumn(columns, isKnown);
  if (!part) throw unreadable('list.noPartColumn');
  const quantity = quantityColumn(
    columns.filter((column) => column !== part),
    part,
  );
  const isUnderWrongHeading =
    quantity &&
    part.cells.every((cell) => isQuantity(cell) && !isKnown(cell)) &&
    quantity.cells.some((cell) => isKnown(cell) && !isQuantity(cell));
  return isUnderWrongHeading ? { part: quantity, quantity: part } : { part, quantity };
}
