import writeXlsxFile from 'write-excel-file/node';
import type { TableFormat } from '../../../contract/staff/catalogue-files';
import { escapeTextCell, writeCsv, type Cell } from '../../../contract/csv';
import { invalid } from '../errors/refusal';
import { columnLetters } from './table';

/** Excel will not open a workbook with a longer text. */
const LONGEST_TEXT = 32_767;
const COLUMN_WIDTH = 22;

const characterEscape = (character: string) =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

/**
 * A workbook reads `_x0063_` as "c", so such a text has its underscore escaped. The library looks texts up in a plain
 * object, and would write a broken cell for one like "constructor".
 */
const escapeWorkbookText = (text: string): string =>
  text.replace(text in Object.prototype ? /^./ : /_(?=x[\dA-F]{4}_)/gi, characterEscape);

/** The text format keeps a cell text, leading zeros and all, when someone edits it. */
const textCell = (text: string, isHeading: boolean) => ({
  type: String,
  value: escapeWorkbookText(escapeTextCell(text)),
  format: '@',
  ...(isHeading && { fontWeight: 'bold' as const }),
});

/** The library needs the whole sheet at once, so cells with the same text share one object. */
function workbookCells(rows: Iterable<Cell[]>) {
  const byText = new Map<string, ReturnType<typeof textCell>>();
  function cellOf(cell: Cell, row: number, column: number) {
    if (typeof cell === 'number') return cell;
    if (cell.length > LONGEST_TEXT) {
      throw invalid('sheet.textTooLong', {
        cell: `${columnLetters(column)}${row + 1}`,
        limit: LONGEST_TEXT,
      });
    }
    if (cell === '') return null;
    if (row === 0) return textCell(cell, true);
    if (!byText.has(cell)) byText.set(cell, textCell(cell, false));
    return byText.get(cell);
  }
  return Array.from(rows, (cells, row) => cells.map((cell, column) => cellOf(cell, row, column)));
}

function workbookOf(rows: Iterable<Cell[]>) {
  const cells = workbookCells(rows);
  const columns = cells[0]?.map(() => ({ width: COLUMN_WIDTH }));
  return writeXlsxFile(cells, { stickyRowsCount: 1, columns });
}

/** The first row is the header. */
export const encodeTable = async (rows: Iterable<Cell[]>, format: TableFormat): Promise<Buffer> =>
  format === 'csv' ? Buffer.from(writeCsv([...rows])) : workbookOf(rows).toBuffer();
