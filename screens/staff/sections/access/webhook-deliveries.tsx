import { useText } from '../../../../i18n';
import { useDateText } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/webhooks';
import { ActionButton } from '../../form/action-button';
import { CellText, Facts, StatusBadge, type Status } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';

const STATUSES: Record<api.WebhookDelivery['status'], Status> = {
  waiting: ['staff.webhooks.waiting', 'neutral'],
  failed: ['staff.webhooks.failed', 'danger'],
  delivered: ['staff.webhooks.delivered', 'success'],
};

function Actions({ delivery }: { delivery: api.WebhookDelivery }) {
  const t = useText();
  const dateText = useDateText();
  const { type, messageId, body, lastAttemptTime } = delivery;
  return (
    <>
      <DetailsButton subject={type}>
        <Facts
          of={{
            'staff.webhooks.messageId': messageId,
            'staff.webhooks.lastAttempt': lastAttemptTime && dateText(lastAttemptTime, 'minute'),
            'staff.webhooks.body': <code>{body}</code>,
          }}
        />
      </DetailsButton>
      <ActionButton
        label={t('staff.jobs.retry')}
        subject={type}
        endpoint={api.resendWebhookDelivery}
        initial={delivery}
      >
        {() => <p>{t('staff.webhooks.resendHint')}</p>}
      </ActionButton>
    </>
  );
}

export function WebhookDeliveries() {
  const t = useText();
  const dateText = useDateText();
  return (
    <>
      <Toolbar searchLabel={t('staff.webhooks.search')} />
      <PagedTable
        load={(params) => request(api.getWebhookDeliveries, params)}
        keyOf={({ deliveryId }) => deliveryId}
        empty="staff.webhooks.noDeliveries"
        columns={{
          'staff.webhooks.event': ({ type, createTime }) => (
            <CellText main={type} notes={[dateText(createTime, 'minute')]} />
          ),
          'staff.webhooks.receiver': ({ receiver }) => receiver,
          'staff.status': ({ status, outcome, attempts }) => (
            <CellText
              main={<StatusBadge status={STATUSES[status]} />}
              notes={[outcome, attempts > 1 && t('staff.jobs.attempts', { attempts })]}
            />
          ),
        }}
        actions={(delivery) => <Actions delivery={delivery} />}
      />
    </>
  );
}
