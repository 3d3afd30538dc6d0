import { muted } from '../../../../blocks/kit/theme/text.css';
import { LANGUAGE_NAMES, LANGUAGES, useText } from '../../../../i18n';
import { useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import {
  getAlerts,
  MAX_ALERT_ADDRESSES,
  saveAlert,
  type AlertQueue,
} from '../../../../services/contract/staff/alerts';
import { ActionButton } from '../../form/action-button';
import { ChoiceInput, TextInput } from '../../form/inputs';
import { nameIn } from '../../form/use-names';
import { CellText, StatusBadge } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';

const QUEUES: Record<AlertQueue, [name: string, when: string]> = {
  orders: ['staff.alerts.orders', 'staff.alerts.ordersWhen'],
  receipts: ['staff.queue.receipts', 'staff.alerts.receiptsWhen'],
  toShip: ['staff.queue.toShip', 'staff.alerts.toShipWhen'],
  refunds: ['staff.queue.refunds', 'staff.alerts.refundsWhen'],
  overdue: ['staff.queue.overdue', 'staff.alerts.overdueWhen'],
  claims: ['staff.claims', 'staff.alerts.claimsWhen'],
  quotations: ['staff.alerts.quotations', 'staff.alerts.quotationsWhen'],
  enquiries: ['staff.enquiries', 'staff.alerts.enquiriesWhen'],
  questions: ['staff.queue.questions', 'staff.alerts.questionsWhen'],
  buyers: ['staff.queue.buyers', 'staff.alerts.buyersWhen'],
};

const LANGUAGE_CHOICES = LANGUAGES.map((id) => ({ id, name: LANGUAGE_NAMES[id] }));

export default function Alerts() {
  const t = useText();
  const send = useSend();
  return (
    <>
      <p className={muted}>{t('staff.alerts.about')}</p>
      <PagedTable
        load={() => request(getAlerts)}
        columns={{
          'staff.alerts.queue': ({ queue }) => (
            <CellText main={t(QUEUES[queue][0])} notes={[t(QUEUES[queue][1])]} />
          ),
          'staff.alerts.addresses': ({ addresses, language }) =>
            addresses ? (
              <CellText
                main={addresses.replaceAll(', ', '\n')}
                notes={[nameIn(LANGUAGE_CHOICES, language)]}
              />
            ) : (
              <StatusBadge status={['staff.alerts.nobody', 'neutral']} />
            ),
        }}
        actions={(alert) => (
          <ActionButton
            label={t('staff.edit')}
            subject={t(QUEUES[alert.queue][0])}
            submitLabel={t('staff.save')}
            endpoint={saveAlert}
            initial={alert}
            latest={async () => (await send(request(getAlerts))).find(({ queue }) => queue === alert.queue)}
          >
            {(form) => (
              <>
                <TextInput
                  rows={2}
                  label={t('staff.alerts.addresses')}
                  hint={t('staff.alerts.addressesHint', { limit: MAX_ALERT_ADDRESSES })}
                  slot={form.at('addresses')}
                />
                <ChoiceInput
                  label={t('staff.alerts.language')}
                  choices={LANGUAGE_CHOICES}
                  slot={form.at('language')}
                />
              </>
            )}
          </ActionButton>
        )}
      />
    </>
  );
}
