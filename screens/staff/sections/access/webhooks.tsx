import { useText } from '../../../../i18n';
import * as api from '../../../../services/contract/staff/webhooks';
import { NEW_RECORD, RecordEditor } from '../../editor/record-editor';
import { ActionButton } from '../../form/action-button';
import { ChoicesInput } from '../../form/choices-input';
import { FlagInput, TextInput } from '../../form/inputs';
import { CellText, StatusBadge } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { SecretField } from './secret-field';

const BLANK: api.WebhookRecord = { ...NEW_RECORD, name: '', url: '', topics: [], enabled: true, secret: '' };
const TOPICS = api.WEBHOOK_TOPICS.map((id) => ({ id, name: `${id}.*` }));

function Signing({ webhook }: { webhook: api.WebhookRecord }) {
  const t = useText();
  const action = { subject: webhook.name, initial: webhook };
  const actions = (
    <>
      <ActionButton {...action} label={t('staff.webhooks.renew')} endpoint={api.renewWebhookSecret}>
        {() => <p>{t('staff.webhooks.renewHint')}</p>}
      </ActionButton>
      <ActionButton {...action} primary label={t('staff.webhooks.test')} endpoint={api.testWebhook}>
        {() => <p>{t('staff.webhooks.testHint')}</p>}
      </ActionButton>
    </>
  );
  return (
    <DetailsButton subject={webhook.name} actions={actions}>
      <SecretField
        label={t('staff.webhooks.secret')}
        hint={t('staff.webhooks.secretHint')}
        value={webhook.secret}
      />
    </DetailsButton>
  );
}

export function Webhooks() {
  const t = useText();
  return (
    <RecordEditor
      about="staff.webhooks.about"
      list={api.getWebhooks}
      save={api.saveWebhook}
      remove={api.deleteWebhook}
      blank={BLANK}
      nameOf={({ name }) => ({ en: name })}
      columns={{
        'staff.webhooks.receiver': ({ name, url }) => <CellText main={name} notes={[url]} />,
        'staff.webhooks.topics': ({ topics }) => topics.join(', '),
        'staff.status': ({ enabled }) => (
          <StatusBadge
            status={enabled ? ['staff.webhooks.on', 'success'] : ['staff.webhooks.off', 'neutral']}
          />
        ),
        'staff.webhooks.secret': (webhook) => <Signing webhook={webhook} />,
      }}
    >
      {(form) => (
        <>
          <TextInput required label={t('staff.members.name')} slot={form.at('name')} />
          <TextInput required label={t('staff.webhooks.url')} slot={form.at('url')} />
          <ChoicesInput
            required
            label={t('staff.webhooks.topics')}
            choices={TOPICS}
            slot={form.at('topics')}
          />
          <FlagInput
            label={t('staff.webhooks.on')}
            hint={t('staff.webhooks.onHint')}
            slot={form.at('enabled')}
          />
        </>
      )}
    </RecordEditor>
  );
}
