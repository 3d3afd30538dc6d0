import type { Language } from '../../../i18n/languages';
import { groupBy } from '../collections';
import { compact } from '../search/normalise';
import type { Table } from '../spreadsheets/read-table';
import { columnLabel, unreadable } from '../spreadsheets/table';
import { isTranslated, type Column, type ColumnName, type KnownHeading } from './columns';

/** Where a column is in the file. */
export interface Place {
  index: number;
  /** For messages: its letter, and its heading as the file has it. */
  label: string;
}

export interface Header {
  places: Map<Column, Place>;
  /** The labels of the columns that mean nothing here. */
  unknown: string[];
}

export const placeOf = ({ places }: Header, wanted: ColumnName): Place | undefined =>
  [...places].find(([{ name }]) => name === wanted)?.[1];

/** The language of most headings, which is that of texts whose heading names none. */
const languageOfFile = (headings: KnownHeading[]): Language =>
  [...groupBy(headings, ({ spokenIn }) => spokenIn)].toSorted(
    ([, a], [, b]) => b.length - a.length,
  )[0]?.[0] ?? 'en';

export function readHeader(
  { header: row, rows }: Table,
  columns: Column[],
  known: Map<string, KnownHeading>,
): Header {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), row?.cells.length ?? 0);
  const cells = Array.from({ length: width }, (_, index) => {
    const text = String(row?.cells[index] ?? '');
    return {
      place: { index, label: columnLabel(index, text) },
      heading: known.get(compact(text)),
      isEmpty: !text && rows.every((below) => (below.cells[index] ?? '') === ''),
    };
  });
  const headings = cells.flatMap(({ heading }) => heading ?? []);
  if (!row || !headings.some(({ name }) => name === 'partNumber')) throw unreadable('import.noHeader');
  const ownLanguage = languageOfFile(headings.filter(({ name }) => isTranslated(name)));

  const places = new Map<Column, Place>();
  for (const { place, heading } of cells) {
    if (!heading) continue;
    const column =
      heading.column ??
      columns.find(({ name, language }) => name === heading.name && language === ownLanguage);
    const where = { row: row.number, column: place.label };
    if (!column) {
      const choices = columns.filter(({ name }) => name === heading.name).map((choice) => choice.heading);
      throw unreadable('import.whichMarket', { ...where, choices: choices.join(', ') });
    }
    const twin = places.get(column);
    if (twin) throw unreadable('import.columnTwice', { ...where, other: twin.label });
    places.set(column, place);
  }
  const unknown = cells
    .filter(({ heading, isEmpty }) => !heading && !isEmpty)
    .map(({ place }) => place.label);
  return { places, unknown };
}
