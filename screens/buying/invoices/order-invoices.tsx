import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Panel } from '../../../blocks/kit/ui/panel';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { POLLING, useApi, useCapability } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { Feature } from '../../../services/contract/site/capabilities';
import { getInvoices } from '../../../services/contract/trade/invoices';
import type { OrderDetail } from '../../../services/contract/trade/orders';
import { invoicesPath } from '../../shared/paths/buying-paths';
import { InvoiceTable } from './invoice-table';

/** Lists the latest invoices and credit notes of an order, once it has any. */
export function OrderInvoices({ order: { orderId, orderFormid, dileveryTime } }: { order: OrderDetail }) {
  const t = useText();
  const mayHaveAny = useCapability(Feature.invoices) && dileveryTime !== '';
  const invoices = useApi(mayHaveAny ? request(getInvoices, { orderId }) : undefined, POLLING);
  if (!invoices.error && !invoices.data?.total) return null;
  const all = (
    <Anchor href={invoicesPath(orderFormid)} className={textLink}>
      {t('invoices.viewAll')}
    </Anchor>
  );
  const hasMore = invoices.data && invoices.data.total > invoices.data.list.length;
  return (
    <Panel title={t('invoices.title')} actions={hasMore && all}>
      <Loaded compact state={invoices}>
        {({ list }) => <InvoiceTable invoices={list.toReversed()} />}
      </Loaded>
    </Panel>
  );
}
