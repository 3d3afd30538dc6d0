import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Panel } from '../../../blocks/kit/ui/panel';
import { Price } from '../../../blocks/kit/commerce/price';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useDateText, useMoney } from '../../../services/client';
import { OrderState } from '../../../services/contract/trade/orders';
import { PayOutcome, type Pay } from '../../../services/contract/trade/payment';
import { TaxMode } from '../../../services/contract/trade/tax';
import { orderPaths } from '../../shared/paths/buying-paths';
import { useTaxLabel } from '../lines/tax-label';
import * as css from './payment.css';

/** Returns the key of a badge that says why an order is not part of the amount due. */
function badgeOf({ state, receiptPending }: Pay['orders'][number], isDue: boolean): string | undefined {
  if (state === OrderState.closed) return 'pay.orders.closed';
  if (!isDue) return undefined;
  if (receiptPending) return 'pay.orders.receiptSent';
  return state === OrderState.pendingPayment ? undefined : 'pay.orders.paid';
}

function CoveredOrder({ order, pay }: { order: Pay['orders'][number]; pay: Pay }) {
  const t = useText();
  const dateText = useDateText();
  const { orderId, orderFormid, shopName, price, payDeadline } = order;
  const badge = badgeOf(order, pay.outcome === PayOutcome.awaitingPayment);
  return (
    <li className={css.order}>
      <span className={css.orderName}>
        <Anchor href={orderPaths.detail(orderId)} className={textLink}>
          {orderFormid}
        </Anchor>{' '}
        <span className={muted}>{shopName}</span>
      </span>
      {payDeadline && payDeadline !== pay.payDeadline && (
        <span className={muted}>{t('pay.deadline', { date: dateText(payDeadline, 'minute') })}</span>
      )}
      {badge && <Badge>{t(badge)}</Badge>}
      <Price amount={price} size="sm" currency={pay} />
    </li>
  );
}

/** Lists the shops' orders that a payment covers. Other servers do not send them. */
export function CoveredOrders({ pay }: { pay: Pay }) {
  const t = useText();
  const money = useMoney();
  // The amounts here already hold an added tax, just as they hold an included one.
  const tax = useTaxLabel()(
    pay.tax.mode === TaxMode.added ? { ...pay.tax, mode: TaxMode.included } : pay.tax,
  );
  if (pay.orders.length === 0) return null;
  return (
    <Panel title={t('pay.orders', { count: pay.orders.length })}>
      <ul>
        {pay.orders.map((order) => (
          <CoveredOrder key={order.orderId} order={order} pay={pay} />
        ))}
      </ul>
      {tax && (
        <p className={css.tax}>
          {t('tax.inPayment', { tax, amount: money(Math.abs(pay.tax.amount), { currency: pay }) })}
        </p>
      )}
    </Panel>
  );
}
