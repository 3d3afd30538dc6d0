import { Code } from '../../../contract/codes';
import { unescapeCell } from '../../../contract/csv';
import { invalid, Refusal } from '../errors/refusal';
import {
  columnLetters,
  MAX_COLUMNS,
  tooManyRows,
  TOP_ROWS,
  withLineFeeds,
  type Limits,
  type Row,
} from './table';

/** A row without its trailing blank cells. */
export interface TrimmedRow extends Row {
  /** The number of cells in the file, including trailing blank ones. */
  width: number;
}

/** The limit includes blank cells before a filled one. It allows 100 cells for each row of the largest catalogue. */
const MAX_CELLS = 20_000_000;
/** No language stacks so many accents, and the time to normalise them grows with the square of their number. */
const STACKED_MARKS = /\p{M}{31}/u;

/** Removes surrounding space, and the invisible characters that come with pasted text. */
export const trimCellText = (text: string): string =>
  withLineFeeds(text.replaceAll(/[\u200B\u200E\u200F\u2060\uFEFF]/g, '')).trim();

function cleaned(raw: string): string {
  const text = unescapeCell(trimCellText(raw));
  return STACKED_MARKS.test(text) ? text : text.normalize();
}

export const tooManyColumns = (row: number): Refusal =>
  invalid('sheet.tooManyColumns', { row, limit: MAX_COLUMNS });

/** Keeps the rows that hold something, and refuses as soon as one of the limits is passed. */
export class RowCollector {
  readonly rows: TrimmedRow[] = [];
  private characters = 0;
  private cellCount = 0;
  private hiddenRows = 0;

  constructor(private readonly limits: Limits) {}

  add({ cells: raw, ...row }: Row): void {
    const { limits } = this;
    const cells = raw.map((cell, column) => {
      if (typeof cell === 'number' || cell === '') return cell;
      if (cell.length > limits.cellLength) {
        const address = `${columnLetters(column)}${row.number}`;
        throw invalid('sheet.longCell', { cell: address, limit: limits.cellLength });
      }
      this.count(0, cell.length);
      return cleaned(cell);
    });
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    if (cells.length === 0) return;
    if (cells.length > MAX_COLUMNS) throw tooManyColumns(row.number);
    this.count(cells.length, 0);
    this.rows.push({ ...row, cells, width: raw.length });

    if (row.hidden && limits.hiddenRows) this.hiddenRows += 1;
    if (this.hiddenRows > (limits.hiddenRows ?? 0))
      throw new Refusal(Code.tooLarge, 'sheet.tooManyHiddenRows', { limit: limits.hiddenRows ?? 0 });
    if (this.rows.length - this.hiddenRows > limits.rows + TOP_ROWS) throw tooManyRows(limits);
  }

  /** Counts cells and characters against the limits. Filling in merged cells calls it too. */
  count(cells: number, characters: number): void {
    this.cellCount += cells;
    this.characters += characters;
    if (this.cellCount > MAX_CELLS)
      throw new Refusal(Code.tooLarge, 'sheet.tooManyCells', { limit: MAX_CELLS });
    if (this.characters > this.limits.characters)
      throw new Refusal(Code.tooLarge, 'sheet.tooMuchText', { limit: this.limits.characters });
  }
}
