import type { ComponentType } from 'react';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import type { CompanyDetail } from '../../../../services/contract/people/companies';
import { getStaffCompany } from '../../../../services/contract/staff/companies';
import { BackLink } from '../../list/back-link';
import { stack } from '../../list/list.css';
import { CreditPanel } from '../receivables/credit';
import { DetailsPanel } from './details';
import { MembersPanel } from './members';
import { PricingPanel } from './pricing-panel';

/** The page is these panels, from the top. Each loads and saves whatever it needs beyond the company. */
const COMPANY_PANELS: ComponentType<{ company: CompanyDetail }>[] = [
  DetailsPanel,
  CreditPanel,
  PricingPanel,
  MembersPanel,
];

export function CompanyPage({ companyId }: { companyId: number }) {
  const t = useText();
  const state = useApi(request(getStaffCompany, { companyId }), { revalidateOnFocus: true });
  return (
    <div className={stack}>
      <BackLink section="companies" label={t('staff.companies.all')} />
      <Loaded state={state}>
        {(company) =>
          COMPANY_PANELS.map((CompanyPanel, index) => <CompanyPanel key={index} company={company} />)
        }
      </Loaded>
    </div>
  );
}
