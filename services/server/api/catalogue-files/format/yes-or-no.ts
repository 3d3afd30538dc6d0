import type { Cell } from '../../../../contract/csv';
import { normaliseText } from '../../../platform/normalise-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import { isDash } from './dash';

const YES = '1 yes y true x 是 上架 oui vrai sí verdadero да истина sim verdadeiro'
  .split(' ')
  .map(normaliseText);
const NO = '0 no n false 否 下架 non faux falso нет ложь não'.split(' ').map(normaliseText);

export const isYesOrNo = (text: string): boolean =>
  YES.includes(normaliseText(text)) || NO.includes(normaliseText(text));

export function readYesOrNo(cell: Cell): boolean {
  const text = String(cell);
  // Without its sign, -1 would read as yes.
  if ((!isYesOrNo(text) && !isDash(cell)) || text === '-1')
    throw new CellFault('import.notYesOrNo', { text });
  return YES.includes(normaliseText(text));
}
