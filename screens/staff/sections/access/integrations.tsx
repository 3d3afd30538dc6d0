import { Tabs, useTab } from '../../../../blocks/kit/ui/tabs';
import { useText } from '../../../../i18n';
import { stack } from '../../list/list.css';
import { ApiKeys } from './api-keys';
import { WebhookDeliveries } from './webhook-deliveries';
import { Webhooks } from './webhooks';

const VIEWS = { keys: ApiKeys, webhooks: Webhooks, deliveries: WebhookDeliveries };

export default function Integrations() {
  const t = useText();
  const [current, select] = useTab(['keys', 'webhooks', 'deliveries']);
  const View = VIEWS[current];
  return (
    <Tabs
      label={t('staff.integrations')}
      tabs={[
        { id: 'keys', label: t('staff.keys') },
        { id: 'webhooks', label: t('staff.webhooks') },
        { id: 'deliveries', label: t('staff.webhooks.deliveries') },
      ]}
      current={current}
      onSelect={select}
    >
      <div className={stack}>
        <View />
      </div>
    </Tabs>
  );
}
