import type { Language } from '../../../../../i18n/languages';
import { Code } from '../../../../contract/codes';
import { groupBy } from '../../../platform/collections';
import { invalid, Refusal } from '../../../platform/errors/refusal';
import { normaliseText } from '../../../platform/normalise-text';
import type { Table } from '../../../platform/spreadsheets/read-table';
import { columnCount, columnLabel } from '../../../platform/spreadsheets/table';
import { isTranslated, type Column, type ColumnName, type KnownHeading } from '../format/columns';
import { isYesOrNo } from '../format/yes-or-no';

/** Where a column is in the file. */
export interface ColumnPosition {
  index: number;
  /** The column's letter and its heading in the file, for use in messages. */
  label: string;
}

export interface Header {
  places: Map<Column, ColumnPosition>;
  /** The labels of the columns that were not recognised. */
  unknown: string[];
  /** The labels of the "In stock?" columns that say yes or no, and not how many. */
  yesOrNo: string[];
}

interface HeaderRules {
  columns: Column[];
  known: Map<string, KnownHeading>;
  /** What another platform's columns mean, by index. `used` ones went into other columns. */
  foreign: Map<number, ColumnName | 'used'>;
  /** The code of the market of prices whose heading names none. */
  market: string | undefined;
}

interface FileColumn {
  place: ColumnPosition;
  text: string;
  heading: KnownHeading | undefined;
  filled: () => string[];
}

const YES_OR_NO_HEADINGS = ['In stock', 'En stock'].map(normaliseText);

export const positionOf = ({ places }: Header, wanted: ColumnName): ColumnPosition | undefined =>
  [...places].find(([{ name }]) => name === wanted)?.[1];

/** The language of most headings, which is that of texts whose heading names none. */
const languageOfFile = (headings: KnownHeading[]): Language =>
  [...groupBy(headings, ({ headingLanguage }) => headingLanguage)].toSorted(
    ([, a], [, b]) => b.length - a.length,
  )[0]?.[0] ?? 'en';

const duplicatesOf = (column: FileColumn, all: FileColumn[]) =>
  all.filter((other) => other !== column && other.heading && other.heading.name === column.heading?.name);

/** Ones and zeros may be a count, unless the heading is a question or another column has the count. */
function isYesOrNoColumn(column: FileColumn, all: FileColumn[]): boolean {
  if (!YES_OR_NO_HEADINGS.includes(normaliseText(column.text))) return false;
  const cells = column.filled();
  const isCount = (cell: string) => /^\d/.test(cell);
  if (cells.some((cell) => isCount(cell) && !isYesOrNo(cell))) return false;
  const hasWords = cells.some((cell) => !isCount(cell) && isYesOrNo(cell));
  return hasWords || column.text.includes('?') || duplicatesOf(column, all).length > 0;
}

/** Detects a column of line numbers, 1, 2, 3 or 10, 20, 30, which often has the heading "Item no". */
function isLineNumbers(cells: string[]): boolean {
  const step = cells[0] === '10' ? 10 : 1;
  return cells.every((cell, index) => cell === String(step * (index + 1)));
}

/**
 * Of two columns with the same meaning, one is ignored if its heading is less specific, or if it holds only
 * line numbers.
 */
function isRedundant(column: FileColumn, all: FileColumn[]): boolean {
  const { heading, filled } = column;
  const rivals = duplicatesOf(column, all);
  if (heading?.isLoose) return rivals.some((rival) => !rival.heading?.isLoose);
  return (
    heading?.name === 'partNumber' &&
    rivals.some((rival) => !rival.heading?.isLoose && !isLineNumbers(rival.filled())) &&
    isLineNumbers(filled())
  );
}

function fileColumns({ header, rows }: Table, { known, foreign }: HeaderRules): FileColumn[] {
  const width = columnCount(header, rows);
  return Array.from({ length: width }, (_, index) => index).flatMap((index) => {
    const text = String(header?.cells[index] ?? '');
    const [usual, name] = [known.get(normaliseText(text)), foreign.get(index)];
    if (name === 'used') return [];
    return {
      text,
      place: { index, label: columnLabel(index, text) },
      heading:
        name && name !== usual?.name
          ? { name, headingLanguage: 'en', column: undefined, isLoose: true }
          : usual,
      filled: () => rows.map(({ cells }) => String(cells[index] ?? '')).filter(Boolean),
    };
  });
}

export function readHeader(table: Table, rules: HeaderRules): Header {
  const all = fileColumns(table, rules);
  const yesOrNo = all.filter((column) => isYesOrNoColumn(column, all));
  const others = all.filter((column) => !yesOrNo.includes(column));
  const read = others.filter((column) => column.heading && !isRedundant(column, others));
  const headings = read.flatMap(({ heading }) => heading ?? []);
  const row = table.header?.number;
  if (!row || !headings.some(({ name }) => name === 'partNumber')) throw invalid('import.noHeader');
  const ownLanguage = languageOfFile(headings.filter(({ name }) => isTranslated(name)));

  const places = new Map<Column, ColumnPosition>();
  for (const { place, heading } of read) {
    const choices = rules.columns.filter(({ name }) => name === heading?.name);
    const column =
      heading?.column ??
      choices.find(
        ({ language = ownLanguage, market }) =>
          language === ownLanguage && (!market || market.code === rules.market),
      );
    const where = { row, column: place.label };
    if (!column) {
      const values = { ...where, choices: choices.map((choice) => choice.heading).join(', ') };
      throw new Refusal(Code.parameterInvalid, 'import.whichMarket', values, { needsMarket: true });
    }
    const twin = places.get(column);
    if (twin) throw invalid('import.columnTwice', { ...where, other: twin.label });
    places.set(column, place);
  }
  const unknown = others.filter(
    (column) => !read.includes(column) && (column.text || column.filled().length > 0),
  );
  const labelOf = ({ place }: FileColumn) => place.label;
  return { places, unknown: unknown.map(labelOf), yesOrNo: yesOrNo.map(labelOf) };
}
