// This file turns the rows of a list into entries, once its columns are chosen.
import { MAX_DESCRIPTION_LENGTH, type Entry } from '../../../contract/trade/quick-order';
import type { DateOrder } from '../../../contract/trade/allocations';
import { oneLine, truncate } from '../../platform/shorten-text';
import { codeAt, codeFaultAt, shownAt } from '../../platform/spreadsheets/cells';
import { decimalMarkOf } from '../../platform/spreadsheets/numbers';
import type { Table } from '../../platform/spreadsheets/read-table';
import type { Row } from '../../platform/spreadsheets/table';
import type { ChosenColumns } from './columns';
import { detailsIn } from './details';
import { parseFreeTextLines } from './free-text';
import { quantityOf } from './quantities';

/** Reads a row's quantity with the decimal mark that the whole column shows. */
function quantityReader({ commaSeparated, overlong }: Table, rows: Row[], { part, quantity }: ChosenColumns) {
  if (!quantity) return () => '';
  const at = quantity.index;
  const mark = decimalMarkOf(
    rows.map(({ cells }) => cells[at] ?? ''),
    commaSeparated,
  );
  return ({ number, cells }: Row): string => {
    const [cell = '', next = ''] = [cells[at], cells[at + 1]];
    // Without quotes, 1,000 falls into two cells, and must not be read as 1.
    const isCut =
      commaSeparated && overlong.has(number) && at + 1 !== part.index && /^\d+,\d+$/.test(`${cell},${next}`);
    if (isCut) return `${cell},${next}`;
    const read = quantityOf(cell, mark);
    return String(typeof read === 'number' ? read : cell);
  };
}

export async function entriesOf(
  table: Table,
  rows: Row[],
  columns: ChosenColumns,
  { isOneColumn, dateOrder }: { isOneColumn: boolean; dateOrder: DateOrder | undefined },
): Promise<Entry[]> {
  const { part, quantity, description } = columns;
  const quantityIn = quantityReader(table, rows, columns);
  const written = rows.map((row): Entry => {
    const partNumber = oneLine(codeAt(row, part.index));
    const fault = codeFaultAt(row, part.index);
    return {
      ...detailsIn(row, columns.details, dateOrder),
      row: row.number,
      partNumber,
      quantity: quantityIn(row),
      description: description && shownAt(row, description.index),
      cellFault: fault && { cause: fault.messageKey, partNumber: truncate(partNumber) },
    };
  });
  // An email seems to have two columns as soon as one of its lines has a comma.
  const entries = table.header && quantity ? written : await parseFreeTextLines(written, isOneColumn);
  return entries.map((entry) => ({
    ...entry,
    partNumber: truncate(entry.partNumber),
    quantity: truncate(entry.quantity),
    description: truncate(entry.description ?? '', MAX_DESCRIPTION_LENGTH),
    reference: truncate(entry.reference ?? '', MAX_DESCRIPTION_LENGTH),
    pumpTag: truncate(entry.pumpTag ?? '', MAX_DESCRIPTION_LENGTH),
    needBy: truncate(entry.needBy ?? '', MAX_DESCRIPTION_LENGTH),
  }));
}
