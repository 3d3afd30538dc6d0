import { FilePenLine } from 'lucide-react';
import { Price } from '../../../blocks/kit/commerce/price';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { Tabs, useTab } from '../../../blocks/kit/ui/tabs';
import { useText } from '../../../i18n';
import { useApi, useDateText } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { quotationPath } from '../../../services/contract/trade/quotation-paths';
import {
  getQuotations,
  QUOTATION_LIMITS,
  QUOTATION_TABS,
  type QuotationSummary,
} from '../../../services/contract/trade/quotations';
import { row } from '../../shared/layout/rows.css';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { ListCard } from '../../shared/lists/list-card';
import { PagedCards, usePaging } from '../../shared/lists/paged-cards';
import { RequestQuotationLink, useMayRequestQuotation } from '../../shared/quotations/request-link';
import { KeywordForm, useKeyword } from '../../shared/search/keyword-form';
import * as css from './quotations.css';
import { QuotationBadge } from './state-badge';

const TABS = ['all', ...QUOTATION_TABS] as const;
const TAB_LABELS: Record<(typeof TABS)[number], string> = {
  all: 'quick.all',
  requested: 'quotes.state.requested',
  quoted: 'quotes.state.quoted',
  accepted: 'quotes.state.accepted',
  closed: 'order.state.closed',
};

function QuotationCard({ quotation }: { quotation: QuotationSummary }) {
  const t = useText();
  const dateText = useDateText();
  const { state, revision, firstNames, lineCount } = quotation;
  const href = quotationPath(quotation.quotationId);
  const isToAccept = useMayRequestQuotation() && state === 'quoted';
  const more = lineCount - firstNames.length;

  const header = (
    <>
      <Anchor href={href} className={textLink}>
        <strong>{quotation.code}</strong>
      </Anchor>
      <span className={muted}>{dateText(quotation.updateTime)}</span>
      <span>{quotation.buyerName}</span>
      {quotation.purchaseOrderNumber && <span className={muted}>{quotation.purchaseOrderNumber}</span>}
    </>
  );
  const summary = revision > 0 && (
    <p className={row}>
      <span>
        {t('cart.total')} <Price amount={quotation.payable} currency={quotation} />
      </span>
      <span className={muted}>
        {t('quotes.revision', { revision })}
        {state === 'quoted' && ` · ${t('quotes.validUntil')} ${dateText(quotation.validUntil)}`}
      </span>
    </p>
  );
  const actions = (
    <ButtonLink href={href} size="sm" variant={isToAccept ? 'primary' : 'secondary'}>
      {t(isToAccept ? 'quotes.review' : 'account.details')}
    </ButtonLink>
  );
  return (
    <ListCard header={header} status={<QuotationBadge state={state} />} summary={summary} actions={actions}>
      <div>
        <p className={css.typed}>{firstNames.join('\n') || t('quotes.noLines')}</p>
        {more > 0 && <p className={muted}>{t('order.moreLines', { count: more })}</p>}
      </div>
    </ListCard>
  );
}

export default function QuotationsScreen() {
  const t = useText();
  const [tab, setTab] = useTab(TABS);
  const search = useKeyword();
  const wanted = { tab: tab === 'all' ? undefined : tab, search, ...usePaging() };
  const quotations = useApi(request(getQuotations, wanted), { revalidateOnFocus: true });
  const title = t('quotes.title');

  const tools = (
    <div className={row}>
      <KeywordForm label={t('quotes.search')} maxLength={QUOTATION_LIMITS.search} />
      <RequestQuotationLink size="sm" />
    </div>
  );
  const empty = search ? (
    <StateMessage kind="notFound" title={t('account.noMatch')} />
  ) : (
    <StateMessage icon={FilePenLine} title={t('quotes.empty')}>
      {t('quotes.empty.detail')}
    </StateMessage>
  );
  const tabs = TABS.map((id) => ({ id, label: t(TAB_LABELS[id]) }));
  return (
    <UserCenterPage title={title} tools={tools}>
      <Tabs label={title} tabs={tabs} current={tab} onSelect={setTab}>
        <PagedCards state={quotations} empty={empty}>
          {(quotation) => <QuotationCard key={quotation.quotationId} quotation={quotation} />}
        </PagedCards>
      </Tabs>
    </UserCenterPage>
  );
}
