import { useText } from '../../../../i18n';
import { AmountsInput } from '../../form/amounts-input';
import { narrowFields } from '../../form/form.css';
import { NumberInput } from '../../form/inputs';
import type { Slot } from '../../form/slot';
import { useMay } from '../../form/use-may';

interface FigureSlots {
  stock: Slot<number>;
  leadTimeDays: Slot<number>;
  weight: Slot<number>;
  prices: Slot<Record<string, number>>;
}

/** The figures of a new or a stored variant. Those that the member may not change are only shown. */
export function StockAndPrices({ stock, leadTimeDays, weight, prices }: FigureSlots) {
  const t = useText();
  const may = useMay();
  const isStockFixed = !may('stock:write');
  return (
    <>
      <div className={narrowFields}>
        <NumberInput required disabled={isStockFixed} label={t('staff.products.stock')} slot={stock} />
        <NumberInput disabled={isStockFixed} label={t('staff.products.leadTime')} slot={leadTimeDays} />
        <NumberInput label={t('staff.products.weight')} slot={weight} />
      </div>
      <AmountsInput
        disabled={!may('prices:write')}
        label={t('staff.price')}
        hint={t('staff.products.priceHint')}
        slot={prices}
      />
    </>
  );
}
