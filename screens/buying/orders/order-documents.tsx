import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { DocumentList } from '../documents/document-list';

export function OrderDocuments({ orderId }: { orderId: number }) {
  const t = useText();
  const seesPrices = useSeesPrices();
  if (!useCapability(Feature.documents) || !seesPrices) return null;
  return (
    <Panel title={t('document.list')}>
      <DocumentList orderId={orderId} />
    </Panel>
  );
}
