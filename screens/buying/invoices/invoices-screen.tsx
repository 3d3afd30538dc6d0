import { ReceiptText } from 'lucide-react';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { Tabs, useTab } from '../../../blocks/kit/ui/tabs';
import { PriceWithheld, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { usePage } from '../../../blocks/kit/ui/pagination';
import { useText } from '../../../i18n';
import { useApi } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  getInvoices,
  getStatement,
  MAX_INVOICE_SEARCH_LENGTH,
} from '../../../services/contract/trade/invoices';
import { stack } from '../../shared/layout/layout.css';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { PagedList } from '../../shared/lists/paged-list';
import { KeywordForm, useKeyword } from '../../shared/search/keyword-form';
import { STATUSES } from './invoice-status';
import { InvoiceTable } from './invoice-table';
import { StatementSummary } from './statement';

const PAGE_SIZE = 20;
const FRESH = { revalidateOnFocus: true };
const TABS = ['all', 'overdue', 'due', 'open', 'settled', 'creditNote'] as const;
const OTHER_LABELS = { all: 'invoices.all', creditNote: 'invoices.creditNotes' };

function InvoiceList() {
  const t = useText();
  const [tab, setTab] = useTab(TABS);
  const search = useKeyword();
  const status = tab === 'all' ? undefined : tab;
  const invoices = useApi(
    request(getInvoices, { status, search, page: usePage(), pageSize: PAGE_SIZE }),
    FRESH,
  );
  const tabs = TABS.map((id) => ({
    id,
    label: t(id === 'all' || id === 'creditNote' ? OTHER_LABELS[id] : STATUSES[id].label),
  }));
  const empty = search ? (
    <StateMessage kind="notFound" title={t('account.noMatch')} />
  ) : (
    <StateMessage icon={ReceiptText} title={t('invoices.empty')}>
      {!status && t('invoices.empty.detail')}
    </StateMessage>
  );
  return (
    <Tabs label={t('invoices.title')} tabs={tabs} current={tab} onSelect={setTab}>
      <PagedList
        state={invoices}
        pageSize={PAGE_SIZE}
        empty={empty}
        skeleton={<SkeletonLines count={5} height={56} />}
      >
        {(list) => <InvoiceTable invoices={list} withOrders />}
      </PagedList>
    </Tabs>
  );
}

export default function InvoicesScreen() {
  const t = useText();
  const seesPrices = useSeesPrices();
  const statement = useApi(seesPrices ? request(getStatement) : undefined, FRESH);
  const search = <KeywordForm label={t('invoices.search')} maxLength={MAX_INVOICE_SEARCH_LENGTH} />;
  return (
    <UserCenterPage title={t('invoices.title')} tools={seesPrices && search}>
      {seesPrices ? (
        <div className={stack}>
          <Loaded compact state={statement}>
            {(loaded) => <StatementSummary statement={loaded} />}
          </Loaded>
          <div>
            <InvoiceList />
          </div>
        </div>
      ) : (
        <PriceWithheld />
      )}
    </UserCenterPage>
  );
}
