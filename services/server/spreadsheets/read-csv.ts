import Papa from 'papaparse';
import { TOP_ROWS, unreadable, type Row } from './table';

/** When two fit equally, the one that is less often part of a text or a number wins. */
const SEPARATORS = ['\t', ';', '|', '；', ',', '，'];
const SAMPLE_LENGTH = 200_000;
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

const parseOptions = (delimiter: string) => ({ delimiter, newline: '\n' }) as const;

/** In `a, "b, c"` the space would hide the quotes. */
const withoutSpaceBeforeQuotes = (text: string, separator: string) =>
  text.includes(`${separator} "`)
    ? text.replaceAll(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2')
    : text;

/** The one that shows the most headings, or else splits the most rows. */
function likeliestSeparator(text: string, countHeadings: (cells: string[]) => number): string {
  const sample = text.slice(0, SAMPLE_LENGTH).replaceAll(/\n{2,}/g, '\n');
  const fits = SEPARATORS.map((separator) => {
    const { data } = Papa.parse<string[]>(sample, { ...parseOptions(separator), preview: TOP_ROWS });
    const split = data.filter((cells) => cells.length > 1);
    return { separator, headings: Math.max(0, ...split.map(countHeadings)), rows: split.length };
  });
  return fits.toSorted((a, b) => b.headings - a.headings || b.rows - a.rows)[0]?.separator ?? ',';
}

/** Hands over each row as it is read, and returns the separator. */
export function readCsv(
  fileText: string,
  countHeadings: (cells: string[]) => number,
  take: (row: Row) => void,
): string {
  const lines = fileText.replaceAll(/\r+\n|\r/g, '\n');
  const text = lines.replace(SEPARATOR_LINE, '').replace(/\cZ$/, '');
  const named = SEPARATORS.find((candidate) => candidate === SEPARATOR_LINE.exec(lines)?.[1]);
  const separator = named ?? likeliestSeparator(text, countHeadings);

  // Cells copied from a spreadsheet are quoted only if they hold a line break, so `"A" frame` is plain text.
  const hasBareQuotes = separator === '\t' && Papa.parse(text, parseOptions(separator)).errors.length > 0;
  let number = 0;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, separator), {
    ...parseOptions(separator),
    ...(hasBareQuotes && { fastMode: true }),
    step({ data: cells, errors }) {
      number += 1;
      if (errors.length > 0) throw unreadable('sheet.openQuote', { row: number });
      take({ number, cells });
    },
  });
  return separator;
}
