import type { Cell } from '../../contract/csv';
import { MAX_QUANTITY } from '../../contract/lines';
import { CellFault, PIECES, readNumber, type DecimalMark } from '../spreadsheets/numbers';

const RULES = { decimals: 0, min: 1, max: MAX_QUANTITY, units: PIECES };

/** The number of pieces, or why the cell is none. */
export function quantityOf(cell: Cell, fileMark?: DecimalMark): number | CellFault {
  if (cell === '') return new CellFault('list.noQuantity');
  try {
    return readNumber(cell, RULES, fileMark);
  } catch (error) {
    if (error instanceof CellFault) return error;
    throw error;
  }
}

export const isQuantity = (cell: Cell): boolean => typeof quantityOf(cell) === 'number';
