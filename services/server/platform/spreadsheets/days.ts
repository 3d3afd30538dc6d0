// Calendar days as people write them: 2027-03-04, 2027年3月4日, 4.3.2027, 3/4/2027, 4 Mar 2027.
import { LOCALES } from '../../../../i18n/languages';
import type { Cell } from '../../../contract/csv';
import { normaliseText } from '../normalise-text';
import { CellFault } from './numbers';

export type DayOrder = 'dayFirst' | 'monthFirst';

const TIME_OF_DAY = /[ T]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M|Z)?$/i;
const YEAR_FIRST =
  /^(\d{4}) ?[-/.年]? ?(\d\d)[-/.月]?(\d\d)日?$|^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?日?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const NAMED_MONTH =
  /^(?:(\d\d?)[-. ]+(?:de )?)?(\p{L}+)[-., ]+(?:(\d\d?),? )?(?:de )?(\d{4}|\d\d)(?: ?г\.?)?$/u;

/** A month's name as it stands in a date, long and short, in each language. */
const MONTHS = new Map(
  Object.values(LOCALES).flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, index) => {
        const name = format.formatToParts(Date.UTC(2001, index)).find(({ type }) => type === 'month');
        return [normaliseText(name?.value ?? ''), index + 1] as const;
      });
    }),
  ),
);

const dateIn = (cell: Cell) => String(cell).normalize('NFKC').trim().replace(TIME_OF_DAY, '');

/** The order that these cells show, if they agree. `31/12/2027` shows one, and `3/4/2027` shows nothing. */
export function dayOrderOf(cells: Iterable<Cell>): DayOrder | undefined {
  const shown = new Set<DayOrder>();
  for (const cell of cells) {
    const [, first, , second] = YEAR_LAST.exec(dateIn(cell)) ?? [];
    if (Number(first) > 12) shown.add('dayFirst');
    if (Number(second) > 12) shown.add('monthFirst');
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

function partsOf(text: string, fileOrder: DayOrder | undefined): (string | number | undefined)[] {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean);
  const named = NAMED_MONTH.exec(text);
  if (named) return [named[4], MONTHS.get(normaliseText(named[2] ?? '')), named[1] ?? named[3]];

  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year || Number(first) === Number(second)) return [year, first, second];
  // No country writes the month first with points.
  const order = dayOrderOf([text]) ?? (mark === '.' ? 'dayFirst' : fileOrder);
  if (!order) throw new CellFault('cell.ambiguousDay', { text });
  return order === 'dayFirst' ? [year, second, first] : [year, first, second];
}

/** Gives `yyyy-MM-dd`. Throws a `CellFault` rather than guess. */
export function readDay(cell: Cell, fileOrder?: DayOrder): string {
  const [written = Number.NaN, month = 0, day = 0] = partsOf(dateIn(cell).slice(0, 40), fileOrder).map(
    Number,
  );
  const year = written < 100 ? written + 2000 : written;
  const date = new Date(Date.UTC(year, month - 1, day));
  if (!(year >= 1970) || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
    throw new CellFault('cell.notDay', { text: String(cell).slice(0, 100) });
  }
  return date.toISOString().slice(0, 10);
}
