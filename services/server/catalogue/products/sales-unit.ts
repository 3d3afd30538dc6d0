import type { Translations } from '../../../../i18n/languages';
import type { QuantityRule, UnitCode } from '../../../contract/catalogue/sales-unit';
import { LineProblem } from '../../../contract/trade/lines';
import type { Viewer } from '../../people/accounts/viewer';
import type { Sku } from '../../schema/catalogue/products';

/** These names follow a price, as in “$12 / m”, so they need no plural. */
const UNIT_NAMES: Record<UnitCode, Translations> = {
  '': {},
  set: { zh: '套', en: 'set', fr: 'jeu', esc: 'juego', els: 'компл.', pt: 'jogo' },
  pair: { zh: '对', en: 'pair', fr: 'paire', esc: 'par', els: 'пара', pt: 'par' },
  box: { zh: '盒', en: 'box', fr: 'boîte', esc: 'caja', els: 'кор.', pt: 'caixa' },
  bag: { zh: '袋', en: 'bag', fr: 'sac', esc: 'saco', els: 'меш.', pt: 'saco' },
  drum: { zh: '桶', en: 'drum', fr: 'fût', esc: 'tambor', els: 'боч.', pt: 'tambor' },
  roll: { zh: '卷', en: 'roll', fr: 'rouleau', esc: 'rollo', els: 'рул.', pt: 'rolo' },
  metre: { zh: '米', en: 'm', els: 'м' },
  foot: { zh: '英尺', en: 'ft', els: 'фут' },
  kilogram: { zh: '千克', en: 'kg', els: 'кг' },
  litre: { zh: '升', en: 'L', els: 'л' },
};

export const unitName = (unit: UnitCode): Translations => UNIT_NAMES[unit];

type SalesUnit = Pick<Sku, 'unit' | 'minQuantity' | 'packSize'>;

export const quantityRuleOf = ({ minQuantity, packSize }: Omit<SalesUnit, 'unit'>): QuantityRule => ({
  minNumber: minQuantity,
  packSize,
});

export function quantityProblemOf(sku: Omit<SalesUnit, 'unit'>, quantity: number): LineProblem {
  if (quantity < sku.minQuantity) return LineProblem.belowMinimum;
  return quantity % sku.packSize === 0 ? LineProblem.none : LineProblem.notWholePacks;
}

export const presentSalesUnit = (sku: SalesUnit, { translate }: Pick<Viewer, 'translate'>) => ({
  unit: translate(unitName(sku.unit)),
  ...quantityRuleOf(sku),
});
