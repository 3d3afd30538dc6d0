// A file of part numbers and quantities, however it is laid out, as entries.
import type { Language } from '../../../i18n/languages';
import type { Cell } from '../../contract/csv';
import { LIST_LIMITS, MAX_CELL_LENGTH, type Entry } from '../../contract/quick-order';
import { say } from '../messages';
import { decimalMarkOf } from '../spreadsheets/numbers';
import { readTable, type Table } from '../spreadsheets/read-table';
import { tooManyRows, type Row } from '../spreadsheets/table';
import { chooseColumns, columnsOf, marksHeader, type Column } from './columns';
import { isKnown, partsFor } from './find-parts';
import { quantityOf } from './quantities';
import { splitLines } from './written-lines';

const SAMPLE_ROWS = 50;

function textOf(cell: Cell | undefined): string {
  const text = String(cell ?? '').replaceAll(/\s+/g, ' ');
  if (text.length <= MAX_CELL_LENGTH) return text;
  return `${text.slice(0, MAX_CELL_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

function entriesOf(
  { rows, commaSeparated, overlong }: Table,
  part: Column,
  quantity: Column | undefined,
): Entry[] {
  const at = quantity?.index ?? -1;
  const mark = decimalMarkOf(
    rows.map(({ cells }) => cells[at] ?? ''),
    commaSeparated,
  );

  function quantityIn({ number, cells }: Row): string {
    const [cell = '', next = ''] = [cells[at], cells[at + 1]];
    // Without quotes, 1,000 falls into two cells, and must not be read as 1.
    const isCut =
      commaSeparated && overlong.has(number) && at + 1 !== part.index && /^\d+,\d+$/.test(`${cell},${next}`);
    if (isCut) return textOf(`${cell},${next}`);
    const read = quantityOf(cell, mark);
    return textOf(typeof read === 'number' ? read : cell);
  }
  return rows.map((row) => ({
    row: row.number,
    partNumber: textOf(row.cells[part.index]),
    quantity: quantityIn(row),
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
  const written = entriesOf({ ...table, rows }, part, quantity);
  const isOneColumn = columns.length === 1;
  // An email seems to have two columns as soon as one of its lines has a comma.
  const parted = header && !isOneColumn ? written : await splitLines(written, isOneColumn);
  const isOneEach = isOneColumn && parted.every((entry) => !entry.quantity);
  const entries = isOneEach ? parted.map((entry) => ({ ...entry, quantity: '1' })) : parted;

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
