import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { useText } from '../../../i18n';
import type { OrderDetail } from '../../../services/contract/trade/orders';
import { AmountRow } from '../lines/summary';
import { TaxedTotal } from '../lines/taxed-total';
import * as css from './orders.css';

/** Shows an order's subtotal, discounts, freight, tax, total and refunds. */
export function OrderTotals({ order }: { order: OrderDetail }) {
  const t = useText();
  if (!useSeesPrices()) return <PriceWithheld />;
  const goods = order.orderPrice - order.logisticsPrice + order.bundleSaving;
  return (
    <dl className={css.totals}>
      <AmountRow label={t('order.goods')} amount={goods} currency={order} />
      <AmountRow kind="saving" label={t('cart.bundleSaving')} amount={order.bundleSaving} currency={order} />
      <AmountRow kind="saving" label={t('order.discount')} amount={order.discountPrice} currency={order} />
      {!order.exWorks && (
        <AmountRow label={t('checkout.freight')} amount={order.logisticsPrice} currency={order} />
      )}
      <TaxedTotal
        tax={order.tax}
        label={t(order.paymentState && !order.setOff ? 'order.paid' : 'cart.total')}
        amount={order.price}
        currency={order}
      />
      <AmountRow kind="saving" label={t('invoices.setOff')} amount={order.setOff} currency={order} />
      <AmountRow
        kind="saving"
        label={t('afterSale.state.refunded')}
        amount={order.refundPaid}
        currency={order}
      />
      <AmountRow kind="saving" label={t('order.refundDue')} amount={order.refundDue} currency={order} />
    </dl>
  );
}
