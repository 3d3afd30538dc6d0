import { useText } from '../../../i18n';
import { useQuery } from '../../../services/client';
import { MalformedLink } from '../../shared/loading/screen-states';
import { twoColumns, stack } from '../../shared/layout/layout.css';
import { OrderInvoices } from '../invoices/order-invoices';
import { OrderShipments } from '../shipments/order-shipments';
import { OrderDocuments } from './order-documents';
import { OrderGoods } from './order-goods';
import { OrderPage } from './order-page';
import { GroupMembers, OrderFacts, Tracking } from './order-panels';
import { OrderStatus } from './order-status';
import { OrderTools } from './order-tools';

export default function OrderScreen() {
  const t = useText();
  const orderId = useQuery().id('orderId');
  if (!orderId) return <MalformedLink />;

  return (
    <OrderPage orderId={orderId} title={t('order.title')} tools={(order) => <OrderTools order={order} />}>
      {(order) => (
        <div className={twoColumns}>
          <div className={stack}>
            <OrderStatus order={order} />
            {order.collageDetail.person > 0 && <GroupMembers order={order} />}
            <OrderShipments order={order} />
            <OrderGoods order={order} />
            <OrderInvoices order={order} />
            {order.deliverFormid && <Tracking order={order} />}
          </div>
          <div className={stack}>
            <OrderFacts order={order} />
            <OrderDocuments orderId={orderId} />
          </div>
        </div>
      )}
    </OrderPage>
  );
}
