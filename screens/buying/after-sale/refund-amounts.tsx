import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import type { Currency } from '../../../services/client';
import type { TaxLine } from '../../../services/contract/trade/tax';
import { AmountRow } from '../lines/summary';
import { TaxedTotal } from '../lines/taxed-total';

interface RefundAmountsProps {
  /** The claimed units, at the prices that their lines show. */
  lines: readonly { price: number; number: number }[];
  refund: { goods: number; freight: number; tax: TaxLine; price: number; setOff?: number };
  currency: Currency;
}

/** This is smaller than any currency's minor unit, and larger than the error from adding floats. */
const ROUNDING_ERROR = 0.0001;

/** Shows how a refund is calculated from the claimed lines. */
export function RefundAmounts({ lines, refund, currency }: RefundAmountsProps) {
  const t = useText();
  if (!useSeesPrices()) return null;
  const value = lines.reduce((sum, { price, number }) => sum + price * number, 0);
  const saving = value - refund.goods;
  const { setOff = 0 } = refund;
  const isDiscounted = saving > ROUNDING_ERROR;
  return (
    <div>
      <dl>
        <AmountRow
          label={t('order.goods')}
          amount={isDiscounted ? value : refund.goods}
          currency={currency}
        />
        {isDiscounted && (
          <AmountRow kind="saving" label={t('afterSale.saving')} amount={saving} currency={currency} />
        )}
        <AmountRow label={t('checkout.freight')} amount={refund.freight} currency={currency} />
        <TaxedTotal
          tax={refund.tax}
          label={t('afterSale.amount')}
          amount={refund.price}
          currency={currency}
        />
        {setOff > 0 && (
          <>
            <AmountRow kind="saving" label={t('invoices.setOff')} amount={setOff} currency={currency} />
            <AmountRow label={t('invoices.sentBack')} amount={refund.price - setOff} currency={currency} />
          </>
        )}
      </dl>
      {isDiscounted && <p className={muted}>{t('afterSale.saving.detail')}</p>}
    </div>
  );
}
