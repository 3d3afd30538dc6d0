import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { POLLING, useApi, useQuery, useRefresh, useSend } from '../../../services/client';
import { request, type ParamsOf } from '../../../services/contract/endpoint';
import { QUOTATION_ROUTES } from '../../../services/contract/trade/quotation-paths';
import {
  commentOnQuotation,
  getQuotation,
  type QuotationDetail,
} from '../../../services/contract/trade/quotations';
import { Fact, Facts } from '../../shared/details/facts';
import { DetailPage } from '../../shared/layout/detail-page';
import { stack, twoColumns } from '../../shared/layout/layout.css';
import { MalformedLink } from '../../shared/loading/screen-states';
import { Conversation } from './conversation';
import { Offer } from './offer';
import { DutyFact, QuotationFacts, RequestPanel } from './panels';
import { useMayRequestQuotation } from '../../shared/quotations/request-link';
import { QuotationStatus } from './status';

function Details({ quotation }: { quotation: QuotationDetail }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const mayAct = useMayRequestQuotation();
  const isQuoted = quotation.revision > 0;
  async function comment(sent: ParamsOf<typeof commentOnQuotation>) {
    await send(request(commentOnQuotation, sent));
    await refresh(getQuotation);
  }
  return (
    <div className={twoColumns}>
      <div className={stack}>
        <QuotationStatus quotation={quotation} mayAct={mayAct} />
        {isQuoted ? <Offer quotation={quotation} /> : <RequestPanel quotation={quotation} />}
        <Conversation quotation={quotation} onSend={mayAct ? comment : undefined} />
      </div>
      <Panel title={t('quotes.about')}>
        <div className={stack}>
          <Facts>
            <Fact label={t('quotes.number')}>{quotation.code}</Fact>
            <QuotationFacts quotation={quotation} />
          </Facts>
          {isQuoted && quotation.duty.flow > 0 && <DutyFact duty={quotation.duty} />}
        </div>
      </Panel>
    </div>
  );
}

function QuotationPage({ quotationId }: { quotationId: number }) {
  const t = useText();
  const state = useApi(request(getQuotation, { quotationId, revision: useQuery().id('revision') }), {
    ...POLLING,
    keepPreviousData: true,
  });
  return (
    <DetailPage
      title={`${t('document.quotation')} ${state.data?.code ?? ''}`.trim()}
      parent={{ label: t('quotes.title'), href: QUOTATION_ROUTES.list }}
      state={state}
      exists={({ code }) => code !== ''}
      notFound={t('quotes.notFound')}
    >
      {(quotation) => <Details quotation={quotation} />}
    </DetailPage>
  );
}

export default function QuotationScreen() {
  const quotationId = useQuery().id('quotationId');
  return quotationId ? <QuotationPage key={quotationId} quotationId={quotationId} /> : <MalformedLink />;
}
