// Writes a list as a spreadsheet. Records are read a page at a time, so no statement is long and only cells are kept.
import { and, gte, lt, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { Code } from '../../../contract/codes';
import type { Cell } from '../../../contract/csv';
import type { OnProgress } from '../../../contract/endpoint';
import { MAX_EXPORTED_ROWS, type ExportParams } from '../../../contract/staff/reports';
import { inBatches } from '../../platform/collections';
import { DAY, later } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import { writeTable } from '../../platform/spreadsheets/write-table';
import { zoneOf } from './time-zone';

const PAGE_SIZE = 250;

/** Maps each heading to its cell. Headings are in English whoever exports, so that other programs can rely on them. */
export type ExportColumns<Row> = Record<string, (row: Row) => Cell>;

interface ExportSource<Row> {
  /** The query for the ids of the wanted records, in the file's order. */
  ids: { limit: (count: number) => PromiseLike<{ id: number }[]> };
  /** Loads the rows of a page of records, in the same order. */
  rowsOf: (ids: number[]) => Promise<Row[]>;
  columns: ExportColumns<Row>;
}

export function inPeriod(column: PgColumn, { from, to, utcOffset }: ExportParams): SQL | undefined {
  if (from && to && to < from) throw new Refusal(Code.parameterInvalid, 'desk.endsBeforeStart');
  const { startOf } = zoneOf(utcOffset);
  return and(
    from ? gte(column, startOf(from)) : undefined,
    to ? lt(column, later(startOf(to), DAY)) : undefined,
  );
}

function assertFits(rows: number): void {
  if (rows > MAX_EXPORTED_ROWS)
    throw new Refusal(Code.tooLarge, 'export.tooManyRows', { limit: MAX_EXPORTED_ROWS });
}

/** The ids are read first, so a record that changes meanwhile is neither missed nor written twice. */
export async function exportTable<Row>(
  source: ExportSource<Row>,
  { format }: ExportParams,
  onProgress?: OnProgress,
) {
  const ids = (await source.ids.limit(MAX_EXPORTED_ROWS + 1)).map(({ id }) => id);
  assertFits(ids.length);
  const cellsOf = Object.values(source.columns);
  const table: Cell[][] = [Object.keys(source.columns)];
  let done = 0;
  for (const page of inBatches(ids, PAGE_SIZE)) {
    const rows = await source.rowsOf(page);
    assertFits(table.length - 1 + rows.length);
    for (const row of rows) table.push(cellsOf.map((cellOf) => cellOf(row)));
    done += page.length;
    onProgress?.({ done, total: ids.length });
  }
  return { rows: table.length - 1, base64: (await writeTable(table, format)).toString('base64') };
}
