import { textLink } from '../../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { useDateText, useQuery } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getStaffCompanies } from '../../../../services/contract/staff/companies';
import { CellText } from '../../list/cells';
import { stack } from '../../list/list.css';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { staffCompanyPath } from '../../section-path';
import { CompanyPage } from './company-page';
import { AddCompany } from './details';

function CompanyList() {
  const t = useText();
  const dateText = useDateText();
  return (
    <div className={stack}>
      <Toolbar searchLabel={t('staff.companies.search')}>
        <AddCompany />
      </Toolbar>
      <PagedTable
        load={(params) => request(getStaffCompanies, params)}
        keyOf={({ companyId }) => companyId}
        empty="staff.companies.none"
        columns={{
          'staff.buyers.company': ({ companyId, name, taxId }) => (
            <CellText
              main={
                <Anchor href={staffCompanyPath(companyId)} className={textLink}>
                  {name}
                </Anchor>
              }
              notes={[taxId]}
            />
          ),
          'staff.market': ({ marketName, currency, groupName }) => (
            <CellText main={`${marketName} (${currency})`} notes={[groupName]} />
          ),
          'company.members': ({ memberCount }) => memberCount,
          'staff.companies.since': ({ createTime }) => dateText(createTime),
        }}
        actions={({ companyId }) => (
          <ButtonLink href={staffCompanyPath(companyId)} size="sm" variant="secondary">
            {t('account.details')}
          </ButtonLink>
        )}
      />
    </div>
  );
}

export default function Companies() {
  const companyId = useQuery().id('companyId');
  return companyId ? <CompanyPage key={companyId} companyId={companyId} /> : <CompanyList />;
}
