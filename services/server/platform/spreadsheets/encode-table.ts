import writeXlsxFile from 'write-excel-file/node';
import type { TableFormat } from '../../../contract/staff/catalogue-files';
import { escapeTextCell, writeCsv, type Cell } from '../../../contract/csv';
import { invalid } from '../errors/refusal';
import { columnLetters } from './table';

/** Excel will not open a workbook with a longer text. */
const LONGEST_TEXT = 32_767;
const COLUMN_WIDTH = 22;

/** The text format keeps a cell text, leading zeros and all, when someone edits it. */
function workbookCell(cell: Cell, row: number, column: number) {
  if (typeof cell === 'number') return cell;
  if (cell.length > LONGEST_TEXT) {
    throw invalid('sheet.textTooLong', {
      cell: `${columnLetters(column)}${row + 1}`,
      limit: LONGEST_TEXT,
    });
  }
  if (cell === '') return null;
  return {
    type: String,
    value: escapeTextCell(cell),
    format: '@',
    ...(row === 0 && { fontWeight: 'bold' as const }),
  };
}

/** The first row is the header. */
export async function encodeTable(rows: Cell[][], format: TableFormat): Promise<Buffer> {
  if (format === 'csv') return Buffer.from(writeCsv(rows));
  const cells = rows.map((row, index) => row.map((cell, column) => workbookCell(cell, index, column)));
  const columns = rows[0]?.map(() => ({ width: COLUMN_WIDTH }));
  return writeXlsxFile(cells, { stickyRowsCount: 1, columns }).toBuffer();
}
