import { textLink } from '../../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { useDateText, useMoney, useQuery } from '../../../../services/client';
import { request, type ParamsOf } from '../../../../services/contract/endpoint';
import { getStaffQuotations } from '../../../../services/contract/staff/quotations';
import { staffQuotationPath } from '../../../../services/contract/trade/quotation-paths';
import { QuotationBadge } from '../../../buying/quotations/state-badge';
import { CellText } from '../../list/cells';
import { FilterTabs } from '../../list/filter-tabs';
import { QUOTATION_FILTERS } from '../../list/filters';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';
import { QuotationPage } from './quotation-page';
import { StartQuotation } from './start';

function QuotationTable({
  filter,
}: {
  filter: Pick<ParamsOf<typeof getStaffQuotations>, 'tab'> | undefined;
}) {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  return (
    <PagedTable
      load={(params) => request(getStaffQuotations, { ...params, ...filter })}
      keyOf={({ quotationId }) => quotationId}
      empty="quotes.empty"
      columns={{
        'document.quotation': ({ quotationId, code, updateTime, purchaseOrderNumber }) => (
          <CellText
            main={
              <Anchor href={staffQuotationPath(quotationId)} className={textLink}>
                {code}
              </Anchor>
            }
            notes={[dateText(updateTime), purchaseOrderNumber]}
          />
        ),
        'staff.quotes.buyer': ({ companyName, buyerName }) => (
          <CellText main={companyName || buyerName} notes={[companyName && buyerName]} />
        ),
        'staff.quotes.lines': ({ firstNames: [first], lineCount }) => (
          <CellText
            main={first ?? t('quotes.noLines')}
            notes={[lineCount > 1 && t('order.moreLines', { count: lineCount - 1 })]}
          />
        ),
        'staff.orders.total': (quotation) =>
          quotation.revision === 0 ? (
            '—'
          ) : (
            <CellText
              main={money(quotation.payable, { currency: quotation })}
              notes={[t('quotes.revision', { revision: quotation.revision })]}
            />
          ),
        'quick.status': ({ state, isUnanswered, hasDraft }) => (
          <CellText
            main={<QuotationBadge state={state} />}
            notes={[isUnanswered && t('staff.quotes.unanswered'), hasDraft && t('staff.quotes.hasDraft')]}
          />
        ),
      }}
      actions={({ quotationId }) => (
        <ButtonLink href={staffQuotationPath(quotationId)} size="sm" variant="secondary">
          {t('account.details')}
        </ButtonLink>
      )}
    />
  );
}

export default function Quotations() {
  const t = useText();
  const quotationId = useQuery().id('quotationId');
  if (quotationId) return <QuotationPage key={quotationId} quotationId={quotationId} />;
  return (
    <FilterTabs filters={QUOTATION_FILTERS}>
      {(filter) => (
        <>
          <Toolbar searchLabel={t('staff.quotes.search')}>
            <StartQuotation />
          </Toolbar>
          <QuotationTable filter={filter} />
        </>
      )}
    </FilterTabs>
  );
}
