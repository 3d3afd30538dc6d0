// A file of part numbers and quantities, however it is laid out, as entries.
import type { Language } from '../../../i18n/languages';
import type { Cell } from '../../contract/csv';
import { LIST_LIMITS, MAX_CELL_LENGTH, type Entry } from '../../contract/quick-order';
import { say } from '../messages';
import { decimalMarkOf } from '../spreadsheets/numbers';
import { readTable, type Table } from '../spreadsheets/read-table';
import { tooManyRows, type Row } from '../spreadsheets/table';
import { chooseColumns, columnsOf, marksHeader, type Column } from './columns';
import { isKnown, isSpelled, partsFor } from './find-parts';
import { isQuantity, quantityOf } from './quantities';

const SAMPLE_ROWS = 50;

/** `NOR.0707-60 4`, `NOR.0707-60 x 4`, `NOR.0707-60 - 4 pcs` and `4 x NOR.0707-60`. */
const IN_ONE_CELL = [
  /^(?<quantity>\d+)(?: ?×| x|x) (?<partNumber>.+)$/i,
  /^(?<partNumber>.+?)(?: [x×*–-]|:)? (?<quantity>[x×]?-?\d[\d.,]* ?\p{L}*\.?)$/iu,
];

function textOf(cell: Cell | undefined): string {
  const text = String(cell ?? '').replaceAll(/\s+/g, ' ');
  if (text.length <= MAX_CELL_LENGTH) return text;
  return `${text.slice(0, MAX_CELL_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

function parted(text: string): Omit<Entry, 'row'> | undefined {
  const { partNumber, quantity } = IN_ONE_CELL.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  return partNumber && quantity ? { partNumber, quantity } : undefined;
}

/** Lines as an email has them. A list of nothing but part numbers asks for one of each. */
async function fromOneColumn(rows: Row[], part: Column) {
  const lines = rows.map(({ number, cells }) => {
    const whole = textOf(cells[part.index]);
    return { row: number, whole, split: parted(whole) };
  });
  const find = await partsFor(lines.flatMap(({ whole, split }) => [whole, split?.partNumber ?? '']));
  const entries = lines.map(({ row, whole, split }): Entry => {
    const isSpelledWhole = find(whole).numbered.some((found) => isSpelled(whole, found));
    const isSplit =
      split &&
      !isSpelledWhole &&
      (isKnown(find(split.partNumber)) || (isQuantity(split.quantity) && !isKnown(find(whole))));
    return { row, ...(isSplit ? split : { partNumber: whole, quantity: '' }) };
  });
  const isOneEach = entries.every(({ quantity }) => !quantity);
  return { isOneEach, entries: isOneEach ? entries.map((entry) => ({ ...entry, quantity: '1' })) : entries };
}

function fromColumns(
  { header, rows, commaSeparated }: Table,
  part: Column,
  quantity: Column | undefined,
): Entry[] {
  const at = quantity?.index ?? -1;
  const mark = decimalMarkOf(
    rows.map(({ cells }) => cells[at] ?? ''),
    commaSeparated,
  );
  const widths = rows.map(({ cells }) => cells.length).toSorted((a, b) => a - b);
  const usualWidth = header?.cells.length ?? widths[(widths.length - 1) >> 1] ?? 0;

  function quantityIn(cells: Cell[]): string {
    const [cell = '', next = ''] = [cells[at], cells[at + 1]];
    // Without quotes, 1,000 falls into two cells, and must not be read as 1.
    const isCut =
      commaSeparated &&
      cells.length > usualWidth &&
      at + 1 !== part.index &&
      /^\d+,\d+$/.test(`${cell},${next}`);
    if (isCut) return textOf(`${cell},${next}`);
    const read = quantityOf(cell, mark);
    return textOf(typeof read === 'number' ? read : cell);
  }
  return rows.map(({ number, cells }) => ({
    row: number,
    partNumber: textOf(cells[part.index]),
    quantity: quantityIn(cells),
  }));
}

/** Each row below the header becomes an entry. Whatever else is passed over or inferred is in the notes. */
export async function readList(
  file: Blob,
  language: Language,
): Promise<{ entries: Entry[]; notes: string[] }> {
  const table = await readTable(file, LIST_LIMITS, marksHeader);
  const { header, above, otherSheets } = table;
  const sample = [...above, ...table.rows].slice(0, above.length + SAMPLE_ROWS);
  const find = await partsFor(sample.flatMap(({ cells }) => cells.map(textOf)));
  const isPart = (cell: Cell | undefined) => isKnown(find(textOf(cell)));
  const columns = columnsOf(header, table.rows.slice(0, SAMPLE_ROWS));
  const { part, quantity } = chooseColumns(columns, isPart);

  const titles = above.filter(({ cells }) => !isPart(cells[part.index]));
  const rows = [...above.filter((row) => !titles.includes(row)), ...table.rows];
  if (rows.length > LIST_LIMITS.rows) throw tooManyRows(LIST_LIMITS);
  const { entries, isOneEach } =
    columns.length === 1
      ? await fromOneColumn(rows, part)
      : { entries: fromColumns({ ...table, rows }, part, quantity), isOneEach: false };

  const isInferred = quantity && (part.kind !== 'partNumber' || quantity.kind !== 'quantity');
  const notes = [
    titles.length > 0 &&
      say(language, 'list.titleRows', { rows: titles.map(({ number }) => number).join(', ') }),
    isInferred && say(language, 'list.columnsRead', { part: part.label, quantity: quantity.label }),
    isOneEach && say(language, 'list.oneEach'),
    otherSheets.length > 0 && say(language, 'sheet.otherSheets', { names: otherSheets.join(', ') }),
  ];
  return { entries, notes: notes.flatMap((note) => note || []) };
}
