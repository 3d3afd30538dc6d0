import { Package } from 'lucide-react';
import { muted, partNumber, textLink } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { usePage } from '../../../blocks/kit/ui/pagination';
import { Panel } from '../../../blocks/kit/ui/panel';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { useApi, useDateText } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  getPumpOrders,
  type InstalledPump,
  type OrderedPart,
} from '../../../services/contract/trade/installed-pumps';
import { useDetailsText } from '../../shared/lines/allocations';
import { DataTable } from '../../shared/lists/data-table';
import { PagedList } from '../../shared/lists/paged-list';
import { orderPaths } from '../../shared/paths/buying-paths';
import { OrderStateBadge } from '../orders/order-state-badge';

const PAGE_SIZE = 10;

/** Lists what was ordered for a pump, and when. */
export function PumpOrders({ pump: { pumpId, tag } }: { pump: InstalledPump }) {
  const t = useText();
  const dateText = useDateText();
  const detailsText = useDetailsText();
  const state = useApi(request(getPumpOrders, { pumpId, page: usePage(), pageSize: PAGE_SIZE }));

  const part = (ordered: OrderedPart) => (
    <>
      {[ordered.productName, ...ordered.values].join(' · ')} <span className={partNumber}>{ordered.SKU}</span>
      <p className={muted}>
        {detailsText({ ...ordered, pumpTag: ordered.pumpTag === tag ? '' : ordered.pumpTag })}
      </p>
    </>
  );
  const order = (ordered: OrderedPart) => (
    <>
      <Anchor href={orderPaths.detail(ordered.orderId)} className={textLink}>
        {ordered.orderFormid}
      </Anchor>{' '}
      <OrderStateBadge order={ordered} />
    </>
  );
  const empty = (
    <StateMessage compact icon={Package} title={t('myPumps.orders.empty')}>
      {t('myPumps.orders.about', { tag })}
    </StateMessage>
  );
  return (
    <Panel title={t('myPumps.orders')}>
      <PagedList state={state} pageSize={PAGE_SIZE} empty={empty} compact>
        {(rows) => (
          <DataTable
            label={t('myPumps.orders')}
            rows={rows}
            keyOf={(_, index) => index}
            columns={[
              { heading: t('myPumps.orders.date'), cell: ({ createTime }) => dateText(createTime) },
              { heading: t('myPumps.part'), kind: 'main', cell: part },
              { heading: t('kit.quantity'), kind: 'number', cell: ({ number, unit }) => `${number} ${unit}` },
              { heading: t('myPumps.orders.order'), cell: order },
            ]}
          />
        )}
      </PagedList>
    </Panel>
  );
}
