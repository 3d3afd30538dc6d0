import { useSeesPrices } from '../../../../blocks/kit/commerce/price';
import { useText } from '../../../../i18n';
import { useMoney } from '../../../../services/client';
import type { ProductSku } from '../../../../services/contract/catalogue/products';
import { leastOrderable, roundUpToOrderable } from '../../../../services/contract/catalogue/sales-unit';
import { LabelledRow } from '../layout/labelled-row';
import { alonePriceOf } from '../selection/purchase-rules';
import * as css from './price-breaks.css';

interface PriceBreaksProps {
  sku: ProductSku;
  quantity: number;
  /** The buyer has declined the sku's campaign. */
  atListPrice: boolean;
  /** The most that can be ordered. */
  max: number;
  onChoose: (quantity: number) => void;
}

/** Shows the steps of the company's contract, and marks the one that the chosen quantity reaches. */
export function PriceBreaks({ sku, quantity, atListPrice, max, onChoose }: PriceBreaksProps) {
  const t = useText();
  const money = useMoney();
  if (!useSeesPrices() || sku.breaks.length === 0) return null;
  const steps = [
    { number: leastOrderable(sku), price: atListPrice ? sku.listPrice : alonePriceOf(sku) },
    ...sku.breaks.map(({ number, price }) => ({ number: roundUpToOrderable(sku, number), price })),
  ];
  const reached = steps.filter(({ number }) => number <= quantity).at(-1);
  return (
    <LabelledRow label={t('contract.breaks')}>
      {steps.map((step) => (
        <button
          key={step.price}
          type="button"
          aria-pressed={step === reached}
          disabled={step.number > max}
          className={css.step}
          onClick={() => onChoose(step.number)}
        >
          <span className={css.quantity}>{t('contract.fromQuantity', { number: step.number })}</span>{' '}
          <strong>{money(step.price)}</strong>
        </button>
      ))}
    </LabelledRow>
  );
}
