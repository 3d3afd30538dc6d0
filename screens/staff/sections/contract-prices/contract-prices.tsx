import { ButtonLink } from '../../../../blocks/kit/ui/button';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { useText } from '../../../../i18n';
import { useQuery } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getContracts } from '../../../../services/contract/staff/contract-prices';
import { nameIn, useNames } from '../../form/use-names';
import { CellText } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { staffContractPath } from '../../section-path';
import { CompanyContract } from './company-contract';
import { ContractStatus } from './contract-status';

function Contracts() {
  const t = useText();
  const { markets } = useNames();
  return (
    <>
      <p className={muted}>{t('staff.contracts.about')}</p>
      <Toolbar searchLabel={t('staff.contracts.searchCompanies')} />
      <PagedTable
        load={(params) => request(getContracts, params)}
        keyOf={({ companyId }) => companyId}
        empty="staff.contracts.noCompanies"
        columns={{
          'staff.contracts.company': ({ name }) => name,
          'staff.market': ({ marketId, currency }) => (
            <CellText main={nameIn(markets, marketId)} notes={[currency]} />
          ),
          'staff.contracts': (contract) => <ContractStatus contract={contract} />,
        }}
        actions={({ companyId, name }) => (
          <ButtonLink
            size="sm"
            variant="secondary"
            href={staffContractPath(companyId)}
            aria-label={`${t('staff.contracts.open')}: ${name}`}
          >
            {t('staff.contracts.open')}
          </ButtonLink>
        )}
      />
    </>
  );
}

export default function ContractPrices() {
  const companyId = useQuery().id('companyId');
  return companyId ? <CompanyContract key={companyId} companyId={companyId} /> : <Contracts />;
}
