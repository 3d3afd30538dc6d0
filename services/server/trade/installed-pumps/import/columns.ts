import { invalid } from '../../../platform/errors/refusal';
import { headingMatcher } from '../../../platform/spreadsheets/headings';
import type { Table } from '../../../platform/spreadsheets/read-table';
import { columnCount, columnLabel } from '../../../platform/spreadsheets/table';
import { PUMP_HEADINGS } from './parse-file';

const MAX_HEADING_LENGTH = 80;

export interface Column {
  index: number;
  heading: string;
  label: string;
}

export type PumpColumns = ReturnType<typeof pumpColumns>;

/** `others` are the filled columns with no known heading. One of them may still be headed by a part's name. */
export function pumpColumns({ header, rows }: Table) {
  const width = columnCount(header, rows);
  const free = new Set(
    Array.from({ length: width }, (_, index): Column => {
      const heading = String(header?.cells[index] ?? '').slice(0, MAX_HEADING_LENGTH);
      return { index, heading, label: columnLabel(index, heading.replaceAll(/\s+/g, ' ')) };
    }),
  );

  function take(name: keyof typeof PUMP_HEADINGS): Column | undefined {
    const [column] = PUMP_HEADINGS[name]
      .map(headingMatcher)
      .flatMap((matches) => [...free].filter(({ heading }) => matches(heading)));
    if (column) free.delete(column);
    return column;
  }

  const tag = take('tag');
  if (!tag) throw invalid('pumpFile.noTagColumn');
  return {
    tag,
    model: take('model'),
    site: take('site'),
    serialNumber: take('serialNumber'),
    materials: take('materials'),
    others: [...free].filter(({ index }) => rows.some(({ cells }) => (cells[index] ?? '') !== '')),
  };
}
