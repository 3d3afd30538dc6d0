import { useText } from '../../../i18n';
import { UNIT_CODES, type UnitCode } from '../../../services/contract/catalogue/sales-unit';
import { ChoiceInput } from './inputs';
import type { Slot } from './slot';

const UNIT_LABELS: Record<UnitCode, string> = {
  '': 'staff.units.piece',
  set: 'staff.units.set',
  pair: 'staff.units.pair',
  box: 'staff.units.box',
  bag: 'staff.units.bag',
  drum: 'staff.units.drum',
  roll: 'staff.units.roll',
  metre: 'staff.units.metre',
  foot: 'staff.units.foot',
  kilogram: 'staff.units.kilogram',
  litre: 'staff.units.litre',
};

export function UnitInput(props: { slot: Slot<UnitCode>; disabled?: boolean }) {
  const t = useText();
  const choices = UNIT_CODES.map((id) => ({ id, name: t(UNIT_LABELS[id]) }));
  return <ChoiceInput label={t('staff.products.unit')} choices={choices} {...props} />;
}
