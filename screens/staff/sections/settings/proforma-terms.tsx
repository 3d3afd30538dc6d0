import { fieldPair } from '../../../../blocks/kit/forms/field.css';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { useText } from '../../../../i18n';
import { useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getProformaTerms, INCOTERMS, saveProformaTerms } from '../../../../services/contract/staff/proforma';
import { ActionButton } from '../../form/action-button';
import { ChoiceInput, NumberInput, TextInput } from '../../form/inputs';
import { CellText, StatusBadge } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';
import { nameIn, useNames } from '../../form/use-names';

const RULES = INCOTERMS.map((id) => ({ id, name: id }));

export default function ProformaTerms() {
  const t = useText();
  const send = useSend();
  const { markets } = useNames();
  return (
    <>
      <p className={muted}>{t('staff.proforma.about')}</p>
      <PagedTable
        load={() => request(getProformaTerms)}
        keyOf={(terms) => terms.marketId}
        columns={{
          'staff.market': ({ marketId }) => nameIn(markets, marketId),
          'staff.proforma.legalName': ({ legalName, taxId }) =>
            legalName ? (
              <CellText main={legalName} notes={[taxId]} />
            ) : (
              <StatusBadge status={['staff.proforma.noSeller', 'warning']} />
            ),
          'staff.proforma.incoterm': (terms) => terms.incoterm,
          'staff.proforma.validityDays': (terms) => terms.validityDays,
        }}
        actions={(terms) => (
          <ActionButton
            label={t('staff.edit')}
            subject={nameIn(markets, terms.marketId)}
            submitLabel={t('staff.save')}
            size="lg"
            endpoint={saveProformaTerms}
            initial={terms}
            latest={async () =>
              (await send(request(getProformaTerms))).find(({ marketId }) => marketId === terms.marketId)
            }
          >
            {(form) => (
              <>
                <div className={fieldPair}>
                  <TextInput required label={t('staff.proforma.legalName')} slot={form.at('legalName')} />
                  <TextInput label={t('staff.proforma.taxId')} slot={form.at('taxId')} />
                </div>
                <TextInput required label={t('staff.proforma.legalAddress')} slot={form.at('legalAddress')} />
                <div className={fieldPair}>
                  <ChoiceInput
                    label={t('staff.proforma.incoterm')}
                    choices={RULES}
                    slot={form.at('incoterm')}
                  />
                  <TextInput
                    required
                    label={t('staff.proforma.dispatchPlace')}
                    slot={form.at('dispatchPlace')}
                  />
                  <NumberInput
                    required
                    label={t('staff.proforma.validityDays')}
                    slot={form.at('validityDays')}
                  />
                </div>
                <TextInput
                  rows={3}
                  label={t('staff.proforma.taxStatement')}
                  hint={t('staff.proforma.taxStatementHint')}
                  slot={form.at('taxStatement')}
                />
              </>
            )}
          </ActionButton>
        )}
      />
    </>
  );
}
