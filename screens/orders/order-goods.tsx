import { Anchor } from '../../blocks/kit/anchor';
import { Panel } from '../../blocks/kit/panel';
import { PriceWithheld, useSeesPrices } from '../../blocks/kit/price';
import { textLink } from '../../blocks/kit/text.css';
import { paths } from '../../engine/links/paths';
import { useText } from '../../i18n';
import type { OrderLine } from '../../services/contract/lines';
import type { OrderDetail } from '../../services/contract/orders';
import { afterSalePaths } from '../after-sale/after-sale-paths';
import { ClaimStateBadge } from '../after-sale/claim-state-badge';
import { AmountRow } from '../cart/summary';
import { row } from '../records/records.css';
import { reviewPaths } from '../reviews/review-paths';
import { OrderLines } from './order-lines';
import * as css from './orders.css';

function LineLinks({ line: { afterState, afterId, commentId } }: { line: OrderLine }) {
  const t = useText();
  return (
    <span className={row}>
      <ClaimStateBadge state={afterState} />
      {afterId > 0 && (
        <Anchor href={afterSalePaths.detail(afterId)} className={textLink}>
          {t('afterSale.view')}
        </Anchor>
      )}
      {commentId > 0 && (
        <Anchor href={reviewPaths.detail(commentId)} className={textLink}>
          {t('reviews.yours')}
        </Anchor>
      )}
    </span>
  );
}

function Totals({ order }: { order: OrderDetail }) {
  const t = useText();
  if (!useSeesPrices()) return <PriceWithheld />;
  return (
    <dl className={css.totals}>
      <AmountRow label={t('order.goods')} amount={order.orderPrice - order.logisticsPrice} currency={order} />
      {!order.exWorks && (
        <AmountRow label={t('checkout.freight')} amount={order.logisticsPrice} currency={order} />
      )}
      <AmountRow kind="saving" label={t('order.discount')} amount={order.discountPrice} currency={order} />
      <AmountRow
        kind="total"
        label={t(order.paymentState ? 'order.paid' : 'cart.total')}
        amount={order.price}
        currency={order}
      />
    </dl>
  );
}

export function OrderGoods({ order }: { order: OrderDetail }) {
  return (
    <Panel title={<Anchor href={paths.store(order.shopId)}>{order.shopName}</Anchor>}>
      <OrderLines of={order}>{(line) => <LineLinks line={line} />}</OrderLines>
      <Totals order={order} />
    </Panel>
  );
}
