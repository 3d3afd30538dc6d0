import { useState } from 'react';
import { Dialog, DialogActions } from '../../../../blocks/kit/forms/dialog';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { Button } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { useDateText } from '../../../../services/client';
import { request, type ParamsOf } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/api-keys';
import { SCOPES, type Scope } from '../../../../services/contract/staff/permissions';
import { ActionButton } from '../../form/action-button';
import { ChoicesInput } from '../../form/choices-input';
import { TextInput } from '../../form/inputs';
import { CellText, StatusBadge } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { SecretField } from './secret-field';

const SCOPE_HINTS: Record<Scope, string> = {
  'orders:read': 'staff.keys.ordersRead',
  'orders:write': 'staff.keys.ordersWrite',
  'payments:write': 'staff.keys.paymentsWrite',
  'customers:read': 'staff.keys.customersRead',
  'customers:write': 'staff.keys.customersWrite',
  'catalogue:read': 'staff.keys.catalogueRead',
  'catalogue:write': 'staff.keys.catalogueWrite',
  'stock:write': 'staff.keys.stockWrite',
  'prices:write': 'staff.keys.pricesWrite',
  'pages:write': 'staff.keys.pagesWrite',
  'posts:write': 'staff.keys.postsWrite',
};

const BLANK: ParamsOf<typeof api.addApiKey> = { name: '', scopes: [] };

function AddKey() {
  const t = useText();
  const [key, setKey] = useState('');
  const choices = SCOPES.map((id) => ({ id, name: id, hint: t(SCOPE_HINTS[id]) }));
  return (
    <>
      <ActionButton
        primary
        size="lg"
        label={t('staff.keys.add')}
        subject={t('staff.keys')}
        endpoint={api.addApiKey}
        initial={BLANK}
        onAccepted={(reply) => setKey(api.addApiKey.reply.parse(reply).key)}
      >
        {(form) => (
          <>
            <TextInput
              required
              label={t('staff.members.name')}
              hint={t('staff.keys.nameHint')}
              slot={form.at('name')}
            />
            <ChoicesInput
              required
              label={t('staff.keys.scopes')}
              choices={choices}
              slot={form.at('scopes')}
            />
          </>
        )}
      </ActionButton>
      {key && (
        <Dialog size="lg" title={t('staff.keys.copy')} onClose={() => setKey('')}>
          <SecretField label={t('staff.keys.key')} hint={t('staff.keys.shownOnce')} value={key} />
          <DialogActions>
            <Button onClick={() => setKey('')}>{t('staff.keys.copied')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

export function ApiKeys() {
  const t = useText();
  const dateText = useDateText();
  const lastUseOf = ({ lastUseTime }: api.ApiKeyRow) =>
    lastUseTime ? dateText(lastUseTime, 'minute') : t('staff.keys.neverUsed');
  return (
    <>
      <p className={muted}>{t('staff.keys.about')}</p>
      <Toolbar searchLabel={t('staff.search.byName')}>
        <AddKey />
      </Toolbar>
      <PagedTable
        load={(params) => request(api.getApiKeys, params)}
        keyOf={({ keyId }) => keyId}
        empty="staff.keys.none"
        columns={{
          'staff.members.name': ({ name, ending, createTime }) => (
            <CellText main={name} notes={[`…${ending} · ${dateText(createTime)}`]} />
          ),
          'staff.keys.scopes': ({ scopes }) => scopes.join(', '),
          'staff.keys.lastUse': lastUseOf,
        }}
        actions={(row) =>
          row.revokeTime ? (
            <StatusBadge status={['staff.keys.revoked', 'neutral']} />
          ) : (
            <ActionButton
              danger
              label={t('staff.keys.revoke')}
              subject={row.name}
              endpoint={api.revokeApiKey}
              initial={row}
            >
              {() => <p>{t('staff.keys.revokeHint')}</p>}
            </ActionButton>
          )
        }
      />
    </>
  );
}
