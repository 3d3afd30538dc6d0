import { useText } from '../../../../i18n';
import type { ProductRecord } from '../../../../services/contract/staff/catalogue';
import { AmountsInput } from '../../form/amounts-input';
import { narrowFields } from '../../form/form.css';
import { NumberInput } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import { UnitInput } from '../../form/unit-input';
import { useMay } from '../../form/use-may';

export type Figures = Pick<
  ProductRecord['variants'][number],
  'stock' | 'leadTimeDays' | 'weight' | 'prices' | 'unit' | 'minQuantity' | 'packSize'
>;

/** The figures of a new or a stored variant. Those that the member may not change are only shown. */
export function StockAndPrices({ variant }: { variant: Slot<Figures> }) {
  const t = useText();
  const may = useMay();
  const [isStockFixed, isPriceFixed] = [!may('stock:write'), !may('prices:write')];
  return (
    <>
      <div className={narrowFields}>
        <NumberInput
          required
          disabled={isStockFixed}
          label={t('staff.products.stock')}
          slot={variant.at('stock')}
        />
        <NumberInput
          disabled={isStockFixed}
          label={t('staff.products.leadTime')}
          slot={variant.at('leadTimeDays')}
        />
        <NumberInput label={t('staff.products.weight')} slot={variant.at('weight')} />
      </div>
      <div className={narrowFields}>
        <UnitInput disabled={isPriceFixed} slot={variant.at('unit')} />
        <NumberInput
          required
          disabled={isPriceFixed}
          label={t('staff.products.minQuantity')}
          slot={variant.at('minQuantity')}
        />
        <NumberInput
          required
          disabled={isPriceFixed}
          label={t('staff.products.packSize')}
          slot={variant.at('packSize')}
        />
      </div>
      <AmountsInput
        disabled={isPriceFixed}
        label={t('staff.price')}
        hint={t('staff.products.priceHint')}
        slot={variant.at('prices')}
      />
    </>
  );
}
