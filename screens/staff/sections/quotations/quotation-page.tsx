import { ConfirmButton } from '../../../../blocks/kit/forms/confirm-button';
import { Badge } from '../../../../blocks/kit/ui/badge';
import { Button, ButtonLink } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useAction } from '../../../../blocks/kit/ui/use-action';
import { withQuery } from '../../../../engine/links/paths';
import { useText } from '../../../../i18n';
import { POLLING, useApi, useAtom, useQuery, useRefresh, useSend } from '../../../../services/client';
import { request, type ParamsOf } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/quotations';
import { isUnsent, nextQuotationState } from '../../../../services/contract/trade/quotation-states';
import { Conversation } from '../../../buying/quotations/conversation';
import { Offer } from '../../../buying/quotations/offer';
import { Obstacles, QuotationFacts, RequestPanel } from '../../../buying/quotations/panels';
import { QuotationBadge } from '../../../buying/quotations/state-badge';
import { Fact, Facts } from '../../../shared/details/facts';
import { useFocusOnStepChange } from '../../../shared/document/use-focus-on-step-change';
import { actionRow, row } from '../../../shared/layout/rows.css';
import { ActionButton } from '../../form/action-button';
import { TextInput } from '../../form/inputs';
import { useMay } from '../../form/use-may';
import { BackLink } from '../../list/back-link';
import { stack } from '../../list/list.css';
import { sectionPath } from '../../section-path';
import { openDraftsAtom, QuotationEditor, type OpenedDraft } from './editor';
import * as css from './quotations.css';

interface ActionsProps {
  quotation: api.StaffQuotation;
  onOpen: (opened: OpenedDraft) => void;
}

function Actions({ quotation, onOpen }: ActionsProps) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const { quotationId, code, state, revision, hasDraft, draftVersion: version } = quotation;
  const edit = useAction(async () => onOpen(await send(request(api.getQuotationDraft, { quotationId }))));
  const discard = () =>
    send(request(api.discardQuotationDraft, { quotationId, version })).finally(() =>
      refresh(api.getStaffQuotation),
    );
  if (!nextQuotationState(state, 'send')) return null;

  const editLabel = revision > 0 ? 'staff.quotes.revise' : 'staff.quotes.price';
  return (
    <div className={actionRow}>
      {nextQuotationState(state, 'withdraw') && (
        <ActionButton
          danger
          label={t('staff.quotes.withdraw')}
          subject={code}
          endpoint={api.withdrawQuotation}
          initial={{ quotationId, revision, reason: '' }}
        >
          {(form) => (
            <TextInput
              required
              rows={3}
              label={t('staff.reason')}
              hint={!isUnsent(state) && t('staff.quotes.withdraw.hint')}
              slot={form.at('reason')}
            />
          )}
        </ActionButton>
      )}
      {hasDraft && (
        <ConfirmButton
          danger
          size="sm"
          label={t('staff.quotes.discard')}
          question={t('staff.quotes.discard.confirm')}
          onConfirm={discard}
        />
      )}
      <Button size="sm" {...edit}>
        {t(hasDraft ? 'staff.quotes.continue' : editLabel)}
      </Button>
    </div>
  );
}

function Details({ quotation }: { quotation: api.StaffQuotation }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const mayWrite = useMay()(api.sendQuotation.permission);
  const [openDrafts, setOpenDrafts] = useAtom(openDraftsAtom);
  const { quotationId, state } = quotation;
  const opened = mayWrite ? openDrafts[quotationId] : undefined;
  const setOpened = (draft: OpenedDraft | undefined) =>
    setOpenDrafts((all) => ({ ...all, [quotationId]: draft }));
  // The editor is long, so closing it would otherwise leave a phone at the foot of the page.
  const summary = useFocusOnStepChange<HTMLDivElement>(opened ? 'editing' : 'reading');

  function closeEditor() {
    setOpened(undefined);
    void refresh(api.getStaffQuotation);
  }
  async function answer(sent: ParamsOf<typeof api.answerQuotation>) {
    await send(request(api.answerQuotation, sent));
    await refresh(api.getStaffQuotation);
  }
  const badges = (
    <div className={row}>
      {quotation.isUnanswered && <Badge tone="warning">{t('staff.quotes.unanswered')}</Badge>}
      {quotation.hasDraft && <Badge>{t('staff.quotes.hasDraft')}</Badge>}
      <QuotationBadge state={state} />
    </div>
  );
  return (
    <>
      <Panel title={quotation.code} actions={badges}>
        <div className={stack}>
          <div ref={summary} tabIndex={-1} className={css.facts}>
            <Facts>
              <Fact label={t('staff.buyers.company')}>{quotation.companyName}</Fact>
              <Fact label={t('signIn.email')}>{quotation.email}</Fact>
              <QuotationFacts quotation={quotation} />
            </Facts>
          </div>
          {quotation.approvalId > 0 && <Callout>{t('staff.quotes.awaitsApproval')}</Callout>}
          <Obstacles quotation={quotation} />
          {quotation.orders.map(({ orderId, orderFormid }) => (
            <div key={orderId}>
              <ButtonLink
                href={withQuery(sectionPath('orders'), { search: orderFormid })}
                size="sm"
                variant="secondary"
              >
                {t('quotes.order', { code: orderFormid })}
              </ButtonLink>
            </div>
          ))}
          {mayWrite && !opened && <Actions quotation={quotation} onOpen={setOpened} />}
        </div>
      </Panel>
      {opened && <QuotationEditor quotation={quotation} opened={opened} onClose={closeEditor} />}
      {!opened && quotation.revision > 0 && <Offer quotation={quotation} />}
      <Conversation quotation={quotation} onSend={mayWrite && !isUnsent(state) ? answer : undefined} />
      <RequestPanel quotation={quotation} />
    </>
  );
}

export function QuotationPage({ quotationId }: { quotationId: number }) {
  const t = useText();
  const state = useApi(request(api.getStaffQuotation, { quotationId, revision: useQuery().id('revision') }), {
    ...POLLING,
    keepPreviousData: true,
  });
  return (
    <div className={stack}>
      <BackLink section="quotations" label={t('staff.quotes.all')} />
      <Loaded state={state}>{(quotation) => <Details quotation={quotation} />}</Loaded>
    </div>
  );
}
