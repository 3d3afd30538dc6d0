import { Download } from 'lucide-react';
import { Button } from '../../../../blocks/kit/ui/button';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { SectionHeading } from '../../../../blocks/kit/ui/section-heading';
import { StateMessage } from '../../../../blocks/kit/ui/state-message';
import { useText } from '../../../../i18n';
import { useApi, useMoney } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { TABLE_FORMATS } from '../../../../services/contract/staff/catalogue-files';
import * as api from '../../../../services/contract/staff/contract-prices';
import { ContractTerms } from '../../../buying/contract-prices/contract-terms';
import { row } from '../../../shared/layout/rows.css';
import { ActionButton } from '../../form/action-button';
import { BackLink } from '../../list/back-link';
import { CellText } from '../../list/cells';
import { stack } from '../../list/list.css';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { useDownload } from '../import/import-download';
import { ContractImport } from './contract-import';
import { ContractStatus } from './contract-status';

function Contract({ contract }: { contract: api.ContractSummary }) {
  const t = useText();
  const money = useMoney();
  const { download, busy, status } = useDownload();
  const { companyId, name } = contract;
  return (
    <>
      <SectionHeading title={name}>
        <div className={row}>
          {TABLE_FORMATS.map((format) => (
            <Button
              key={format}
              size="sm"
              variant="secondary"
              icon={Download}
              disabled={busy}
              onClick={() =>
                void download(
                  `contract-${companyId}.${format}`,
                  request(api.exportCompanyPrices, { companyId, format }),
                )
              }
            >
              {t('staff.export.as', { format: format.toUpperCase() })}
            </Button>
          ))}
          {contract.priceCount + contract.restingCount > 0 && (
            <ActionButton
              danger
              label={t('staff.contracts.delete')}
              subject={name}
              endpoint={api.deleteContract}
              initial={{ companyId }}
            >
              {() => <p>{t('staff.contracts.deleteHint')}</p>}
            </ActionButton>
          )}
        </div>
      </SectionHeading>
      {status}
      <ContractStatus contract={contract} />
      <ContractImport contract={contract} />
      <Toolbar searchLabel={t('contract.search')} />
      <PagedTable
        load={(params) => request(api.getCompanyPrices, { ...params, companyId })}
        keyOf={({ skuId }) => skuId}
        empty="contract.none"
        columns={{
          'staff.import.partNumber': ({ SKU, productName, values, image }) => (
            <CellText picture={image} main={SKU} notes={[[productName, ...values].join(' · ')]} />
          ),
          'staff.contracts.listPrice': ({ listPrice }) =>
            listPrice > 0 ? money(listPrice, { currency: contract }) : '—',
          'staff.contracts': ({ terms }) => <ContractTerms terms={terms} currency={contract} />,
        }}
      />
    </>
  );
}

export function CompanyContract({ companyId }: { companyId: number }) {
  const t = useText();
  return (
    <div className={stack}>
      <BackLink section="contract-prices" label={t('staff.companies.all')} />
      <Loaded state={useApi(request(api.getContracts, { companyId }))}>
        {({ list: [contract] }) =>
          contract ? (
            <Contract contract={contract} />
          ) : (
            <StateMessage kind="notFound" title={t('staff.nothing')} />
          )
        }
      </Loaded>
    </div>
  );
}
