import { fieldPair } from '../../../../blocks/kit/forms/field.css';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { useText } from '../../../../i18n';
import { useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { BANK_FIELDS, getMarketTerms, saveMarketTerms } from '../../../../services/contract/staff/trade';
import { ActionButton } from '../../form/action-button';
import { NumberInput, TextInput } from '../../form/inputs';
import { CellText, StatusBadge } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';
import { nameIn, useNames } from '../../form/use-names';
import { PasswordField } from '../../../../blocks/kit/forms/field';

export default function Terms() {
  const t = useText();
  const send = useSend();
  const { markets } = useNames();
  return (
    <>
      <p className={muted}>{t('staff.terms.about')}</p>
      <PagedTable
        load={() => request(getMarketTerms)}
        keyOf={(terms) => terms.marketId}
        columns={{
          'staff.market': ({ marketId }) => nameIn(markets, marketId),
          'staff.terms.account': ({ accountNumber, accountName, bankName }) =>
            accountNumber ? (
              <CellText main={accountNumber} notes={[accountName, bankName]} />
            ) : (
              <StatusBadge status={['staff.terms.noAccount', 'warning']} />
            ),
          'staff.terms.daysToPay': (terms) => terms.daysToPay,
          'staff.terms.daysToPayOffers': (terms) => terms.daysToPayOffers,
          'staff.terms.daysToReceive': (terms) => terms.daysToReceive,
        }}
        actions={(terms) => (
          <ActionButton
            label={t('staff.edit')}
            subject={nameIn(markets, terms.marketId)}
            submitLabel={t('staff.save')}
            size="lg"
            endpoint={saveMarketTerms}
            initial={{ ...terms, password: '' }}
            latest={async () => {
              const current = (await send(request(getMarketTerms))).find(
                ({ marketId }) => marketId === terms.marketId,
              );
              return current && { ...current, password: '' };
            }}
          >
            {(form) => (
              <div className={fieldPair}>
                <TextInput required label={t('staff.terms.accountName')} slot={form.at('accountName')} />
                <TextInput required label={t('staff.terms.accountNumber')} slot={form.at('accountNumber')} />
                <TextInput required label={t('staff.terms.bankName')} slot={form.at('bankName')} />
                <TextInput label={t('staff.terms.swift')} slot={form.at('swift')} />
                <NumberInput required label={t('staff.terms.daysToPay')} slot={form.at('daysToPay')} />
                <NumberInput
                  required
                  label={t('staff.terms.daysToPayOffers')}
                  slot={form.at('daysToPayOffers')}
                />
                <NumberInput
                  required
                  label={t('staff.terms.daysToReceive')}
                  slot={form.at('daysToReceive')}
                />
                <TextInput label={t('staff.terms.bankAddress')} slot={form.at('bankAddress')} />
                {BANK_FIELDS.some((field) => form.value[field] !== terms[field]) && (
                  <PasswordField
                    required
                    label={t('staff.terms.password')}
                    hint={t('staff.terms.passwordHint')}
                    autoComplete="current-password"
                    value={form.value.password}
                    onChange={({ target }) => form.at('password').set(target.value)}
                  />
                )}
              </div>
            )}
          </ActionButton>
        )}
      />
    </>
  );
}
