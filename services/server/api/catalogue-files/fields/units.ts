import { UNIT_CODES, type UnitCode } from '../../../../contract/catalogue/sales-unit';
import type { Cell } from '../../../../contract/csv';
import { unitName } from '../../../catalogue/products/sales-unit';
import { normaliseText } from '../../../platform/normalise-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import { PIECES } from '../../../platform/spreadsheets/numbers';
import { isDash } from '../format/dash';

/** These are read besides each unit's code and its name in any language. */
const OTHER_NAMES: Record<UnitCode, string> = {
  '': PIECES.join(' '),
  set: 'sets kit kits jeux juegos jogos conjunto комплект к-т 组',
  pair: 'pairs pr paires pares пар 副 双',
  box: 'boxes bx carton boîtes cajas caixas коробка 箱',
  bag: 'bags sacs sacos мешок 包',
  drum: 'drums fûts tambores бочка',
  roll: 'rolls rouleaux rollos rolos рулон',
  metre: 'metres meter meters mètre mètres metro metros метр пог.м',
  foot: 'feet',
  kilogram: 'kilograms kgs kilo kilogramme kilogramo quilograma килограмм 公斤',
  litre: 'litres liter liters ltr litro litros литр',
};

// A later unit wins a name, so “set” is a set although quantities also take it for pieces.
const UNITS = new Map(
  UNIT_CODES.flatMap((code) =>
    [code, ...Object.values(unitName(code)), ...OTHER_NAMES[code].split(' ')].map(
      (name) => [normaliseText(name), code] as const,
    ),
  ),
);

export function unitOf(cell: Cell): UnitCode {
  const code = isDash(cell) ? '' : UNITS.get(normaliseText(String(cell)));
  if (code !== undefined) return code;
  const units = UNIT_CODES.map((known) => known || 'piece').join(', ');
  throw new CellFault('import.notUnit', { text: String(cell), units });
}
