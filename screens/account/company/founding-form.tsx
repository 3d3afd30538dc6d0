import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { request } from '../../../services/contract/endpoint';
import { foundCompany } from '../../../services/contract/people/companies';
import type { User } from '../../../services/contract/people/user';
import { SubmitForm } from '../../shared/forms/submit-form';
import * as css from './company.css';
import { DetailsFields, type Details } from './details-fields';
import { useCompanyChange } from './use-company-change';

export function FoundingForm({ user: { legalName, workUnit, legalAddress, taxId } }: { user: User }) {
  const t = useText();
  const change = useCompanyChange();
  const [shares, setShares] = useState(false);
  const form = useForm<Details>({ defaultValues: { name: legalName || workUnit, legalAddress, taxId } });
  const found = (details: Details) =>
    change(request(foundCompany, { ...details, ifShareRecords: Number(shares) }));
  return (
    <div className={css.founding}>
      <p>{t('company.found.intro')}</p>
      <Callout>{t('company.found.already')}</Callout>
      <SubmitForm form={form} submitLabel={t('company.found')} onSubmit={found}>
        <DetailsFields form={form} />
        <Checkbox
          label={t('company.found.share')}
          hint={t('company.found.share.hint')}
          checked={shares}
          onChange={({ target }) => setShares(target.checked)}
        />
      </SubmitForm>
    </div>
  );
}
