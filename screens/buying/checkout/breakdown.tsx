import { muted } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import type { Settlement } from '../../../services/contract/trade/checkout';
import { AmountRow } from '../lines/summary';
import { TaxedTotal } from '../lines/taxed-total';

interface BreakdownProps {
  settlement: Settlement;
  isEstimate: boolean;
}

export function Breakdown({ settlement: { breakdown, shops, receive, tax }, isEstimate }: BreakdownProps) {
  const t = useText();
  const count = shops.flatMap((shop) => shop.skus).length;
  // Freight is hidden unless it is known and charged, because 0 would look like free delivery.
  const isDelivered = receive.receiveId !== 0 && shops.some((shop) => !shop.exWorks && !shop.regionNeeded);
  return (
    <div aria-live="polite" aria-atomic>
      <dl>
        <AmountRow label={t('cart.goods', { count })} amount={breakdown.goods} />
        <AmountRow label={t('cart.bundleSaving')} amount={breakdown.promotion} kind="saving" />
        <AmountRow label={t('checkout.shopCoupon')} amount={breakdown.shopCoupon} kind="saving" />
        <AmountRow label={t('checkout.platformCoupon')} amount={breakdown.platformCoupon} kind="saving" />
        {isDelivered && <AmountRow label={t('checkout.freight')} amount={breakdown.freight} />}
        <TaxedTotal
          label={t(isEstimate ? 'checkout.estimate' : 'checkout.payable')}
          amount={breakdown.payable}
          tax={tax}
        />
      </dl>
      {isEstimate && <p className={muted}>{t('checkout.estimate.detail')}</p>}
      {shops.some((shop) => shop.exWorks) && <p className={muted}>{t('checkout.exWorks.summary')}</p>}
    </div>
  );
}
