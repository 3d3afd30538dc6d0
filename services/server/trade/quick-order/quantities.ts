import type { Cell } from '../../../contract/csv';
import { MAX_QUANTITY } from '../../../contract/trade/lines';
import { CellFault } from '../../platform/spreadsheets/cell-fault';
import { PIECES, readNumber, type DecimalMark } from '../../platform/spreadsheets/numbers';
import { isFormulaError } from '../../platform/spreadsheets/table';

/** People write these words before a quantity, as in `qty 2`. */
export const QUANTITY_WORDS =
  'qty quantity qté quantité cant cantidad qtd qtde quantidade кол-во количество 数量'.split(' ');

const RULES = { decimals: 0, min: 1, max: MAX_QUANTITY, units: [...PIECES, ...QUANTITY_WORDS] };

/** Returns the number of pieces in a cell, or the reason why the cell is not a quantity. */
export function quantityOf(cell: Cell, fileMark?: DecimalMark): number | CellFault {
  const text = String(cell);
  if (text === '') return new CellFault('list.noQuantity');
  if (isFormulaError(text)) return new CellFault('cell.formulaError', { text });
  if (text.startsWith('=')) return new CellFault('cell.unsavedFormula', { text });
  try {
    return readNumber(cell, RULES, fileMark);
  } catch (error) {
    if (error instanceof CellFault) return error;
    throw error;
  }
}

export const isQuantity = (cell: Cell): boolean => typeof quantityOf(cell) === 'number';

/** The cell is meant as a number of pieces, though it may be a wrong one, such as 0 or 2.5. */
export function isNumeric(cell: Cell): boolean {
  const read = quantityOf(cell);
  return typeof read === 'number' || read.messageKey !== 'cell.notNumber';
}
