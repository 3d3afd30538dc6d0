// This file reads an uploaded list of part numbers and quantities into entries, whatever its layout.
import type { Language } from '../../../../i18n/languages';
import { LIST_LIMITS } from '../../../contract/trade/quick-order';
import { formatMessage, type Remark } from '../../platform/messages';
import { formatList, truncate } from '../../platform/shorten-text';
import { codeAt } from '../../platform/spreadsheets/cells';
import { withThread } from '../../platform/spreadsheets/on-thread';
import { tooManyRows, type Row } from '../../platform/spreadsheets/table';
import { chooseColumns, columnsOf, type ChosenColumns, type Column, type ColumnOverrides } from './columns';
import { labelDetails, readDateOrder } from './details';
import { isKnown, loadPartMatches } from './find-parts';
import { entriesOf } from './list-entries';
import { parseList } from './parse-list';
import { url as worker } from './parse-list.worker?thread';

const EXAMPLE_LENGTH = 30;

const noteOnRows = (messageKey: string, rows: Row[]): Remark | false =>
  rows.length > 0 && [messageKey, { count: rows.length, rows: formatList(rows.map(({ number }) => number)) }];

const isVisible = ({ hidden }: Row) => !hidden;

/**
 * A row that shares merged part and quantity cells with the row above is skipped, or the part would be ordered
 * twice.
 */
function continuesRowAbove({ cells, mergedFromAbove = [] }: Row, { part, quantity }: ChosenColumns): boolean {
  const addsNothing = ({ index }: Column) => mergedFromAbove.includes(index) || (cells[index] ?? '') === '';
  return mergedFromAbove.includes(part.index) && (!quantity || addsNothing(quantity));
}

function notesOnColumns(
  { part, quantity, alternatives }: ChosenColumns,
  columns: Column[],
): (Remark | false | undefined)[] {
  const isPartPlain = columns.every((column) => (column.kind === 'partNumber') === (column === part));
  const hidden = [part, quantity].flatMap((column) => (column?.isHidden ? column.label : []));
  return [
    quantity
      ? (!isPartPlain || quantity.kind !== 'quantity') && [
          'list.columnsRead',
          { part: part.label, quantity: quantity.label },
        ]
      : columns.length > 1 && !isPartPlain && ['list.partColumnRead', { part: part.label }],
    quantity &&
      alternatives.length > 0 && [
        'list.otherQuantities',
        { quantity: quantity.label, others: formatList(alternatives.map(({ label }) => label)) },
      ],
    hidden.length > 0 && ['list.hiddenColumns', { columns: formatList(hidden) }],
  ];
}

function notesOnDetails(chosen: ChosenColumns, columns: Column[], language: Language): (Remark | false)[] {
  const { part, quantity, description, alternatives, details } = chosen;
  const read = labelDetails(
    { reference: details.reference?.label, pumpTag: details.pumpTag?.label, needBy: details.needBy?.label },
    (key, values) => formatMessage(language, key, values),
  );
  // The other columns of quantities have a note of their own.
  const named = new Set([part, quantity, description, ...alternatives, ...Object.values(details)]);
  const unused = columns
    .filter((column) => column.filled > 0 && !named.has(column))
    .map(({ label }) => label);
  return [
    read.length > 0 && ['list.detailColumns', { columns: read.join('; ') }],
    unused.length > 0 && ['list.unusedColumns', { count: unused.length, columns: formatList(unused) }],
  ];
}

const DATE_ORDER_NOTES = { dayFirst: 'list.dayFirst', monthFirst: 'list.monthFirst' };

const numberOf = (column: Column | undefined) => (column ? column.index + 1 : 0);

/** Each visible row below the header becomes an entry. Whatever else is passed over or inferred is in the notes. */
export async function readList(file: Blob, overrides: ColumnOverrides, language: Language) {
  const { table } = await withThread(parseList, worker, LIST_LIMITS)(file, undefined);
  const [above, below] = [table.above.filter(isVisible), table.rows.filter(isVisible)];
  const columns = columnsOf(table, below.length > 0 ? below : table.rows.slice(0, 1));
  const top = table.header ? [...above, table.header] : above;
  const textsAbove = top.flatMap((row) => columns.map(({ index }) => codeAt(row, index)));
  const find = await loadPartMatches(
    [...textsAbove, ...columns.flatMap(({ texts }) => texts)].map((text) => truncate(text)),
  );
  const isPart = (text: string) => isKnown(find(truncate(text)));
  const chosen = chooseColumns(columns, isPart, overrides);

  // A row that names a part is ordered, even above the header or when it was taken for one.
  const ordered = top.filter((row) => isPart(codeAt(row, chosen.part.index)));
  const titles = above.filter((row) => !ordered.includes(row));
  const all = [...ordered, ...below];
  const rows = all.filter((row) => !continuesRowAbove(row, chosen));
  if (rows.length > LIST_LIMITS.rows) throw tooManyRows(LIST_LIMITS);
  const { order: dateOrder, example } = readDateOrder(rows, chosen.details.needBy, overrides.dateOrder);
  const entries = await entriesOf(table, rows, chosen, { isOneColumn: columns.length === 1, dateOrder });
  const isOneEach = !chosen.quantity && entries.every(({ quantity }) => !quantity);

  const notes: (Remark | false | undefined)[] = [
    noteOnRows('list.titleRows', titles),
    noteOnRows(
      'list.hiddenRows',
      [...table.above, ...table.rows].filter(({ hidden }) => hidden),
    ),
    noteOnRows(
      'list.mergedRows',
      all.filter((row) => continuesRowAbove(row, chosen)),
    ),
    ...notesOnColumns(chosen, columns),
    ...notesOnDetails(chosen, columns, language),
    dateOrder && example !== '' && [DATE_ORDER_NOTES[dateOrder], { example }],
    isOneEach && ['list.oneEach'],
    table.otherSheets.length > 0 && ['sheet.otherSheets', { names: formatList(table.otherSheets) }],
  ];
  return {
    entries: isOneEach ? entries.map((entry) => ({ ...entry, quantity: '1' })) : entries,
    notes: notes.flatMap((note) => (note ? formatMessage(language, ...note) : [])),
    columns: columns.map(({ index, label, texts }) => ({
      column: index + 1,
      label,
      example: truncate(texts[0] ?? '', EXAMPLE_LENGTH),
    })),
    partColumn: numberOf(chosen.part),
    quantityColumn: numberOf(chosen.quantity),
    referenceColumn: numberOf(chosen.details.reference),
    pumpTagColumn: numberOf(chosen.details.pumpTag),
    needByColumn: numberOf(chosen.details.needBy),
    dateExample: truncate(example),
    dateOrder,
  };
}
