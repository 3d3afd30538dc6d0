import { useText } from '../../../i18n';
import { ChoiceInput } from './inputs';
import type { Slot } from './slot';
import { useNames } from './use-names';

/** The market and the price group of a buyer or a company. */
export function MarketInputs({ market, priceGroup }: Record<'market' | 'priceGroup', Slot<number>>) {
  const t = useText();
  const { markets, priceGroups } = useNames();
  return (
    <>
      <ChoiceInput label={t('staff.market')} choices={markets} slot={market} />
      <ChoiceInput
        label={t('staff.buyers.priceGroup')}
        choices={[{ id: 0, name: t('staff.listPrices') }, ...priceGroups]}
        slot={priceGroup}
      />
    </>
  );
}
