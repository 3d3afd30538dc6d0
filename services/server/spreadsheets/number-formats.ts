// A workbook stores dates, and codes with leading zeros, as numbers. Only their format tells them apart.
import type { Cell } from '../../contract/csv';
import { DAY } from '../durations';
import type { ReadPart } from './xml-archive';

export type ShowNumber = (value: number) => Cell;

const DAY_ZERO = Date.UTC(1899, 11, 30);

const isBuiltInDate = (id: number) => (id >= 14 && id <= 36) || (id >= 45 && id <= 58);

const asDate: ShowNumber = (days) => new Date(DAY_ZERO + days * DAY).toJSON()?.slice(0, 10) ?? days;

/** Spreadsheets keep 15 digits, and what lies beyond is noise: 0.1 + 0.2. */
export const asNumber: ShowNumber = (value) =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

function shownBy(id: number, format: string | undefined): ShowNumber {
  if (format === undefined) return isBuiltInDate(id) ? asDate : asNumber;
  if (/^00+$/.test(format)) {
    return (value) => (Number.isInteger(value) ? String(value).padStart(format.length, '0') : value);
  }
  return /[dmyh]/i.test(format.replaceAll(/"[^"]*"|\[[^\]]*]|[\\_*]./g, '')) ? asDate : asNumber;
}

/** By a cell's style index. */
export async function readNumberFormats(readPart: ReadPart, path: string): Promise<ShowNumber[]> {
  const formats = new Map<number, string | undefined>();
  const styles: ShowNumber[] = [];
  let inCellStyles = false;
  await readPart(path, {
    open(name, { numFmtId, formatCode }) {
      const id = Number(numFmtId);
      if (name === 'numFmt') formats.set(id, formatCode?.slice(0, 255));
      else if (name === 'cellXfs') inCellStyles = true;
      else if (name === 'xf' && inCellStyles) styles.push(shownBy(id, formats.get(id)));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return styles;
}
