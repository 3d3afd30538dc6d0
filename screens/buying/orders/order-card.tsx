import { Anchor } from '../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Price } from '../../../blocks/kit/commerce/price';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import { OrderState, type Order } from '../../../services/contract/trade/orders';
import { ListCard } from '../../shared/lists/list-card';
import { orderPaths } from '../../shared/paths/buying-paths';
import { LineClaims } from './line-claims';
import { BuyAgain, isFinished, OrderActions } from './order-actions';
import { OrderDeadline } from './order-deadline';
import { OrderLines } from './order-lines';
import { OrderStateBadge } from './order-state-badge';

const LINES_SHOWN = 3;

export function OrderCard({ order }: { order: Order }) {
  const t = useText();
  const dateText = useDateText();
  const href = orderPaths.detail(order.orderId);

  const header = (
    <>
      <Anchor href={href} className={textLink}>
        <strong>{order.orderFormid}</strong>
      </Anchor>
      <span className={muted}>{dateText(order.createTime)}</span>
      <Anchor href={paths.store(order.shopId)}>{order.shopName}</Anchor>
      {order.companyId > 0 && <span className={muted}>{order.buyerName}</span>}
      {order.purchaseOrderNumber && <span className={muted}>{order.purchaseOrderNumber}</span>}
    </>
  );
  const summary = (
    <p>
      {t('cart.total')}{' '}
      <Price amount={order.payable || order.orderPrice - order.discountPrice} currency={order} />
    </p>
  );
  const actions = (
    <>
      <ButtonLink href={href} size="sm" variant="ghost">
        {t('account.details')}
      </ButtonLink>
      {isFinished(order) && <BuyAgain order={order} size="sm" />}
      <OrderActions order={order} size="sm" />
    </>
  );
  return (
    <ListCard header={header} status={<OrderStateBadge order={order} />} summary={summary} actions={actions}>
      <OrderLines of={order} maxLines={LINES_SHOWN}>
        {(line) => <LineClaims line={line} />}
      </OrderLines>
      {order.state !== OrderState.pendingReceipt && <OrderDeadline order={order} />}
    </ListCard>
  );
}
