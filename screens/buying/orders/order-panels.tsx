import { useIntl } from 'react-intl';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi } from '../../../services/client';
import { getShop } from '../../../services/contract/catalogue/shops';
import { request } from '../../../services/contract/endpoint';
import { getTracking, OrderState, type OrderDetail } from '../../../services/contract/trade/orders';
import { quotationPath } from '../../../services/contract/trade/quotation-paths';
import { addressLine } from '../../shared/addresses/place';
import { Author } from '../../shared/posts/author';
import { Fact, Facts } from '../../shared/details/facts';
import { Timeline } from '../../shared/details/timeline';
import { stack } from '../../shared/layout/layout.css';
import { row } from '../../shared/layout/rows.css';
import { isSplit, useFulfilment } from '../shipments/use-fulfilment';

/** An order that ships in parts shows each shipment's tracking with that shipment instead. */
export function Tracking({ order }: { order: OrderDetail }) {
  const t = useText();
  const { orderId, express, deliverFormid } = order;
  const { data: fulfilment } = useFulfilment(order);
  const tracking = useApi(request(getTracking, { orderId, express, deliverFormid }));
  if (order.partShipped || (fulfilment && isSplit(fulfilment))) return null;
  return (
    <Panel title={t('order.tracking')}>
      <div className={stack}>
        <Facts>
          <Fact label={express || t('order.trackingNumber')}>{deliverFormid}</Fact>
        </Facts>
        <Loaded state={tracking} compact>
          {(events) => <Timeline events={events.map(({ time, reason }) => ({ time, title: reason }))} />}
        </Loaded>
      </div>
    </Panel>
  );
}

export function GroupMembers({ order: { collageDetail, state, skus } }: { order: OrderDetail }) {
  const t = useText();
  const { person: size, people: count, personList } = collageDetail;
  const [line] = skus;
  return (
    <Panel title={t('campaign.groupSize', { size })}>
      <div className={stack}>
        <ul className={row}>
          {personList.map((member, index) => (
            <li key={index}>
              <Author of={member} />
            </li>
          ))}
        </ul>
        {state === OrderState.pendingGroup && line && (
          <p className={row}>
            <strong>{t('pay.grouping.missing', { count })}</strong>
            <Anchor href={paths.product(line)} className={textLink}>
              {t('order.group.invite')}
            </Anchor>
          </p>
        )}
      </div>
    </Panel>
  );
}

export function OrderFacts({ order }: { order: OrderDetail }) {
  const { locale } = useIntl();
  const t = useText();
  const { data: shop } = useApi(order.exWorks ? request(getShop, { shopId: order.shopId }) : undefined);
  return (
    <>
      <Panel title={t('order.about')}>
        <Facts>
          <Fact label={t('order.code')}>{order.orderFormid}</Fact>
          <Fact label={t('company.placedBy')}>{order.companyId > 0 && order.buyerName}</Fact>
          <Fact label={t('checkout.purchaseOrder')}>{order.purchaseOrderNumber}</Fact>
          <Fact label={t('checkout.payment')}>
            {order.termsDays > 0 ? t('invoices.onAccount', { days: order.termsDays }) : order.paymentMode}
          </Fact>
          <Fact label={t('document.quotation')}>
            {order.quotationId > 0 && (
              <Anchor href={quotationPath(order.quotationId)} className={textLink}>
                {order.quotationCode}
              </Anchor>
            )}
          </Fact>
          <Fact label={t('order.transaction')}>{order.transactionId}</Fact>
          <Fact label={t('checkout.remark')}>{order.remark}</Fact>
          <Fact label={t('order.shopPhone')}>{order.chargePersonPhone}</Fact>
        </Facts>
      </Panel>
      <Panel title={t('order.delivery')}>
        <Facts>
          <Fact label={t('order.consignee')}>{order.receiveName}</Fact>
          <Fact label={t('signIn.phone')}>{order.receivePhone}</Fact>
          <Fact label={t('checkout.address')}>{addressLine(order, locale)}</Fact>
          <Fact label={t('checkout.freight')}>{order.exWorks && t('order.exWorks')}</Fact>
          <Fact label={t('order.shopAddress')}>{shop?.shopAdress}</Fact>
        </Facts>
      </Panel>
    </>
  );
}
