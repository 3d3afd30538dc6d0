import Papa from 'papaparse';
import { invalid } from '../errors/refusal';
import { RowCollector, tooManyColumns, type TrimmedRow } from './collect-rows';
import { TOP_ROWS, withLineFeeds, type Limits } from './table';

/** When two fit equally, the one that is less often part of a text or a number wins. */
const SEPARATORS = ['\t', ';', '|', '；', ',', '，'];
const SAMPLE_LENGTH = 100_000;
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;
/** After each quoted cell Papa searches all the rest of its input, so it gets the text in small pieces. */
const CHUNK_LENGTH = 2 ** 16;
/** A row may be this many times as long as the longest allowed cell. */
const LONG_CELLS_PER_ROW = 8;
/** The columns that a spreadsheet has. It may write a separator for each blank one. */
const SHEET_WIDTH = 2 ** 14;
/** The characters of a blank row, including the end-of-file mark of DOS. */
const BLANK = new Set([...SEPARATORS, ' ', '\r', '\n', '\x1A']);

const parseOptions = (delimiter: string) => ({ delimiter, newline: '\n' }) as const;

/** A spreadsheet saves every row that was ever formatted, and that can be a million. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (BLANK.has(text.charAt(end - 1))) end -= 1;
  while (end < text.length && !'\r\n\x1A'.includes(text.charAt(end))) end += 1;
  return text.slice(0, end);
}

/** In `a, "b, c"` the space would hide the quotes. Quoted cells are matched too, to leave their inside alone. */
const withoutSpaceBeforeQuotes = (text: string, separator: string) =>
  text.includes(`${separator} "`)
    ? text.replaceAll(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,100000}")`, 'gm'), '$1$2')
    : text;

/** Returns the separator that yields the most known headings, or else splits the most rows. */
function likeliestSeparator(text: string, countHeadings: (cells: string[]) => number): string {
  const sample = text.slice(0, SAMPLE_LENGTH).replaceAll(/\n{2,}/g, '\n');
  const fits = SEPARATORS.map((separator) => {
    const { data } = Papa.parse<string[]>(sample, { ...parseOptions(separator), preview: TOP_ROWS });
    const split = data.filter((cells) => cells.length > 1);
    return { separator, headings: Math.max(0, ...split.map(countHeadings)), rows: split.length };
  });
  return fits.toSorted((a, b) => b.headings - a.headings || b.rows - a.rows)[0]?.separator ?? ',';
}

class QuoteFault extends Error {
  constructor(readonly row: number) {
    super('A quoted cell does not end properly');
  }
}

function parseRows(text: string, separator: string, limits: Limits, ignoresQuotes: boolean): TrimmedRow[] {
  const collector = new RowCollector(limits);
  const longestRow = limits.cellLength * LONG_CELLS_PER_ROW;
  let [number, chunksInRow] = [0, 0];
  const config = {
    ...parseOptions(separator),
    ...(ignoresQuotes && { fastMode: true }),
    chunkSize: CHUNK_LENGTH,
    step({ data: cells, errors }: Papa.ParseStepResult<string[]>) {
      number += 1;
      chunksInRow = 0;
      if (errors.length > 0) throw new QuoteFault(number);
      if (cells.length > SHEET_WIDTH) throw tooManyColumns(number);
      collector.add({ number, cells });
      if (number - collector.rows.length > limits.blankRows)
        throw invalid('sheet.tooManyBlankRows', { limit: limits.blankRows });
    },
    chunk() {
      if (chunksInRow * CHUNK_LENGTH > longestRow)
        throw invalid('sheet.longRow', { row: number + 1, limit: longestRow });
      chunksInRow += 1;
    },
  };
  Papa.parse<string[]>(text, config);
  return collector.rows;
}

/** The filled rows, and the separator that was found. */
export function readCsv(fileText: string, limits: Limits, countHeadings: (cells: string[]) => number) {
  const lines = withLineFeeds(withoutBlankEnd(fileText));
  const text = lines.replace(SEPARATOR_LINE, '');
  const named = SEPARATORS.find((candidate) => candidate === SEPARATOR_LINE.exec(lines)?.[1]);
  const separator = named ?? likeliestSeparator(text, countHeadings);
  try {
    return {
      separator,
      rows: parseRows(withoutSpaceBeforeQuotes(text, separator), separator, limits, false),
    };
  } catch (error) {
    if (!(error instanceof QuoteFault)) throw error;
    if (separator !== '\t') throw invalid('sheet.openQuote', { row: error.row });
    // Cells copied from a spreadsheet are quoted only if they hold a line break, so `"A" frame` is plain text.
    return { separator, rows: parseRows(text, separator, limits, true) };
  }
}
