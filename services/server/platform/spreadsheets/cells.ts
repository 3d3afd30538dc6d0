// A cell has a value and a look. Prices and quantities take the value, and part numbers what the sheet shows.
import { format } from 'numfmt';
import { CellFault } from './cell-fault';
import { fromExponentForm, isFormulaError, isRoundedOff, type CellKind, type Row } from './table';

/** A spreadsheet keeps 15 digits of a number, and turns the rest into zeros. */
const hasLostDigits = (value: number) =>
  Math.abs(value) >= 1e15 && (value % 10 === 0 || !Number.isSafeInteger(value));

/** CSV has no types, so there a cell is text or an error. */
export function kindAt({ cells, formats }: Row, column: number): CellKind {
  const cell = cells[column] ?? '';
  if (typeof cell === 'number') return 'number';
  return formats?.[column]?.kind ?? (isFormulaError(cell) ? 'error' : 'text');
}

/** The text that the sheet shows: `012-0045` for 120045 in the format `000-0000`. */
export function shownAt({ cells, formats }: Row, column: number): string {
  const cell = cells[column] ?? '';
  const { pattern, days } = formats?.[column] ?? {};
  return pattern === undefined ? String(cell) : format(pattern, days ?? cell, { throws: false }).trim();
}

/** Why the cell has no value for any purpose: its formula failed, or was never calculated. */
export function formulaFaultAt(row: Row, column: number): CellFault | undefined {
  const kind = kindAt(row, column);
  if (kind !== 'error' && kind !== 'unsaved') return undefined;
  const text = String(row.cells[column]).slice(0, 100);
  return new CellFault(kind === 'error' ? 'cell.formulaError' : 'cell.unsavedFormula', { text });
}

/** Why the cell cannot be a part number or another code: the spreadsheet has changed what was typed. */
export function codeFaultAt(row: Row, column: number): CellFault | undefined {
  const cell = row.cells[column] ?? '';
  if (kindAt(row, column) === 'date') return new CellFault('cell.becameDate', { text: shownAt(row, column) });
  if (typeof cell === 'number' ? hasLostDigits(cell) : isRoundedOff(cell))
    return new CellFault('cell.roundedOff', { text: String(cell) });
  return formulaFaultAt(row, column);
}

/** The cell as a code. Check `codeFaultAt` first. `7.0315E+04` is 70315, but `7E4` may well be a code. */
export function codeAt(row: Row, column: number): string {
  const text = shownAt(row, column);
  const number = text.includes('+') ? fromExponentForm(text) : undefined;
  return number === undefined ? text : String(number);
}
