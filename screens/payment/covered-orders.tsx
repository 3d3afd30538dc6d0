import { Anchor } from '../../blocks/kit/anchor';
import { Badge } from '../../blocks/kit/badge';
import { Panel } from '../../blocks/kit/panel';
import { Price } from '../../blocks/kit/price';
import { muted, textLink } from '../../blocks/kit/text.css';
import { useText } from '../../i18n';
import { OrderState } from '../../services/contract/orders';
import type { Pay } from '../../services/contract/payment';
import { orderPaths } from '../orders/order-paths';
import * as css from './payment.css';

/** The shops' orders that a payment covers. Other servers do not list them. */
export function CoveredOrders({ pay }: { pay: Pay }) {
  const t = useText();
  if (pay.orders.length === 0) return null;
  return (
    <Panel title={t('pay.orders', { count: pay.orders.length })}>
      <ul>
        {pay.orders.map(({ orderId, orderFormid, shopName, state, price }) => (
          <li key={orderId} className={css.order}>
            <span className={css.orderName}>
              <Anchor href={orderPaths.detail(orderId)} className={textLink}>
                {orderFormid}
              </Anchor>{' '}
              <span className={muted}>{shopName}</span>
            </span>
            {state === OrderState.closed && <Badge>{t('pay.orders.closed')}</Badge>}
            <Price amount={price} size="sm" currency={pay} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
