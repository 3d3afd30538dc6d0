// Reads calendar days as people write them in six languages. One that could be either of two days is never guessed.
import { format } from 'numfmt';
import { LOCALES } from '../../../../i18n/languages';
import type { DateOrder } from '../../../contract/trade/allocations';
import { normaliseText } from '../normalise-text';
import { CellFault } from './cell-fault';

const FIRST_YEAR = 2000;
const LAST_YEAR = 2099;
/** Below this, two digits at the end are more likely the day of `27/03/04` than a year. */
const FIRST_SHORT_YEAR = 20;
const MIN_ABBREVIATION = 3;

const TIME = /[T ,]+\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4}) ?[-/.年 ] ?(\d\d?) ?[-/.月 ] ?(\d\d?) ?[日号]?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)(?: ?г\.?)?$/;
/** A workbook's date that has lost its format is a count of days. */
const SERIAL = /^(?:[45]\d{4}|2958465)$/;
/** An ERP's date field cannot be empty, so it holds zeros, or the first or the last day that its database knows. */
const ZEROS = /^[0\-/. ]+$/;
const NO_DAY = /^(?:0001-01-01|1753-01-01|1899-12-3[01]|1900-01-01)$/;
const NO_END = /^(?:4712-12-31|9999-..-..)$/;

function namesOf(part: 'month' | 'weekday', date: Date): string[] {
  // Russian inflects a month that follows a day, so each name is taken alone and in a date.
  const styles = (['long', 'short'] as const).flatMap((style): Intl.DateTimeFormatOptions[] => [
    { [part]: style },
    { [part]: style, day: 'numeric' },
  ]);
  return Object.values(LOCALES).flatMap((locale) =>
    styles.flatMap((style) =>
      new Intl.DateTimeFormat(locale, style)
        .formatToParts(date)
        .flatMap(({ type, value }) => (type === part ? value.split('-').map(normaliseText) : [])),
    ),
  );
}

const countTo = (length: number) => Array.from({ length }, (_, index) => index);

function loadWords() {
  const weekdays = countTo(7).flatMap((day) => namesOf('weekday', new Date(2000, 0, day + 1)));
  return {
    months: countTo(12).map((month) => namesOf('month', new Date(2000, month, 15))),
    fillers: new Set([...weekdays, ...'de del of the le st nd rd th er o г года'.split(' ')]),
  };
}

/** Making the formatters takes a while, so it waits for the first date with a word in it. */
let words: ReturnType<typeof loadWords> | undefined;

/** Gives the month that a word names, 0 for a word that may be passed over, and undefined for any other. */
function monthOf(word: string): number | undefined {
  words ??= loadWords();
  const [month, other] = words.months.flatMap((names, index) =>
    word.length >= MIN_ABBREVIATION && names.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  if (month && !other) return month;
  return words.fillers.has(word) ? 0 : undefined;
}

function dayOf(writtenYear = '', month = 0, day = 0): string | undefined {
  const isShort = writtenYear.length === 2;
  const year = Number(writtenYear) + (isShort ? FIRST_YEAR : 0);
  if (isShort ? year < FIRST_YEAR + FIRST_SHORT_YEAR : writtenYear.length !== 4 || year === 0)
    return undefined;
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

function withMonthName(text: string): string | undefined {
  const named = (text.match(/\p{L}+/gu) ?? []).map((word) => monthOf(normaliseText(word)));
  const [month, otherMonth] = named.filter(Boolean);
  const [first = '', second, third] = text.match(/\d+/g) ?? [];
  if (named.includes(undefined) || otherMonth || !second || third) return undefined;
  return first.length === 4 ? dayOf(first, month, Number(second)) : dayOf(second, month, Number(first));
}

const tidy = (text: string) =>
  text
    .normalize('NFKC')
    .replaceAll(/\p{Pd}/gu, '-')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(TIME, '');

/** The day that `03/04/2027` is in each order, or undefined for a text of another form. */
function readingsOf(text: string): Record<DateOrder, string | undefined> | undefined {
  const [, first, second, year] = YEAR_LAST.exec(tidy(text)) ?? [];
  if (!year) return undefined;
  const [a, b] = [Number(first), Number(second)];
  return { dayFirst: dayOf(year, b, a), monthFirst: dayOf(year, a, b) };
}

/** Whether the order of day and month must be known, or have been worked out, to read this text. */
export const hasDateOrder = (text: string): boolean => readingsOf(text) !== undefined;

export function isAmbiguousDay(text: string): boolean {
  const { dayFirst, monthFirst } = readingsOf(text) ?? {};
  return Boolean(dayFirst && monthFirst) && dayFirst !== monthFirst;
}

/** The order that a column's dates show, as `25/03/2027` does. Nobody writes the month first with dots. */
export function dateOrderOf(texts: string[]): DateOrder | undefined {
  const ordered = texts.filter(hasDateOrder);
  const readings = ordered.flatMap((text) => readingsOf(text) ?? []);
  const showsDayFirst = readings.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const showsMonthFirst = readings.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  if (showsMonthFirst) return showsDayFirst ? undefined : 'monthFirst';
  const isDotted = ordered.length > 0 && ordered.every((text) => /^\d+\./.test(tidy(text)));
  return showsDayFirst || isDotted ? 'dayFirst' : undefined;
}

function withoutOrder(text: string): string | undefined {
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (year) return dayOf(year, Number(month), Number(day));
  return SERIAL.test(text) ? format('yyyy-mm-dd', Number(text)) : withMonthName(text);
}

function readAnyDay(text: string, order?: DateOrder): string | CellFault {
  const notDate = new CellFault('cell.notDate', { text });
  const readings = readingsOf(text);
  if (!readings) return withoutOrder(tidy(text)) ?? notDate;
  const { dayFirst, monthFirst } = readings;
  if (!dayFirst || !monthFirst || dayFirst === monthFirst) return dayFirst ?? monthFirst ?? notDate;
  if (order === 'dayFirst') return dayFirst;
  return order ? monthFirst : new CellFault('cell.ambiguousDate', { text, dayFirst, monthFirst });
}

/** Returns the day as `yyyy-MM-dd`, or the reason why the text names none. Another century is taken for a slip. */
export function readDay(text: string, order?: DateOrder): string | CellFault {
  const day = readAnyDay(text, order);
  if (day instanceof CellFault) return day;
  const year = Number(day.slice(0, 4));
  if (year >= FIRST_YEAR && year <= LAST_YEAR) return day;
  return new CellFault('cell.unlikelyYear', { text, first: String(FIRST_YEAR), last: String(LAST_YEAR) });
}

/** Reads the first or the last day of a period, in any year. Null leaves that end open, as `31.12.9999` does. */
export function readPeriodDay(
  text: string,
  end: 'first' | 'last',
  order?: DateOrder,
): string | null | CellFault {
  if (ZEROS.test(tidy(text))) return null;
  const day = readAnyDay(text, order);
  if (day instanceof CellFault) return day;
  // A period that starts in 9999 is one that was blocked, and must not become one that has always run.
  return NO_DAY.test(day) || (end === 'last' && NO_END.test(day)) ? null : day;
}
