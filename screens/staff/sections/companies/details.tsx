import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { useDateText, useMarket, useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import type { CompanyDetail } from '../../../../services/contract/people/companies';
import { getStaffCompany, saveCompany } from '../../../../services/contract/staff/companies';
import { ActionButton } from '../../form/action-button';
import { FormDialog } from '../../form/form-dialog';
import { TextInput } from '../../form/inputs';
import { MarketInputs } from '../../form/market-inputs';
import type { Slot } from '../../form/slot';
import { useMay } from '../../form/use-may';
import { Facts } from '../../list/cells';

type Values = Pick<
  CompanyDetail,
  'companyId' | 'revision' | 'name' | 'legalAddress' | 'taxId' | 'marketId' | 'priceGroupId'
>;

function DetailsInputs({ form }: { form: Slot<Values> }) {
  const t = useText();
  return (
    <>
      <TextInput required label={t('company.name')} hint={t('company.name.hint')} slot={form.at('name')} />
      <TextInput label={t('profile.legalAddress')} slot={form.at('legalAddress')} />
      <TextInput label={t('profile.taxId')} slot={form.at('taxId')} />
      <MarketInputs market={form.at('marketId')} priceGroup={form.at('priceGroupId')} />
    </>
  );
}

export function AddCompany() {
  const t = useText();
  const may = useMay();
  const { id: marketId = 0 } = useMarket();
  const [open, setOpen] = useState(false);
  if (!may(saveCompany.permission)) return null;
  const blank = {
    companyId: 0,
    revision: '',
    name: '',
    legalAddress: '',
    taxId: '',
    marketId,
    priceGroupId: 0,
  };
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        {t('staff.companies.add')}
      </Button>
      {open && (
        <FormDialog
          title={t('staff.companies.add')}
          submitLabel={t('staff.save')}
          endpoint={saveCompany}
          initial={blank}
          onClose={() => setOpen(false)}
        >
          {(form) => <DetailsInputs form={form} />}
        </FormDialog>
      )}
    </>
  );
}

export function DetailsPanel({ company }: { company: CompanyDetail }) {
  const t = useText();
  const dateText = useDateText();
  const send = useSend();
  const initial: Values = company;
  const edit = (
    <ActionButton
      label={t('staff.edit')}
      submitLabel={t('staff.save')}
      subject={company.name}
      endpoint={saveCompany}
      initial={initial}
      latest={() => send(request(getStaffCompany, { companyId: company.companyId }))}
    >
      {(form) => (
        <>
          <DetailsInputs form={form} />
          {form.value.marketId !== company.marketId && (
            <Callout tone="warning">{t('staff.companies.moveHint')}</Callout>
          )}
        </>
      )}
    </ActionButton>
  );
  return (
    <Panel title={company.name} actions={edit}>
      <Facts
        of={{
          'profile.legalAddress': company.legalAddress,
          'profile.taxId': company.taxId,
          'staff.market': `${company.marketName} (${company.currency})`,
          'staff.buyers.priceGroup': company.groupName || t('staff.listPrices'),
          'staff.companies.since': dateText(company.createTime),
        }}
      />
    </Panel>
  );
}
