import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { Button, ButtonLink } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useDateText, useRefresh, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { approvalPath } from '../../../services/contract/people/company-paths';
import { nextQuotationState, type QuotationState } from '../../../services/contract/trade/quotation-states';
import * as api from '../../../services/contract/trade/quotations';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { stack } from '../../shared/layout/layout.css';
import { actionRow, row } from '../../shared/layout/rows.css';
import { orderPaths } from '../../shared/paths/buying-paths';
import { useApprovalNeed } from '../approvals/use-approval-need';
import { AcceptDialog } from './accept-dialog';
import { Obstacles } from './panels';
import { QuotationBadge } from './state-badge';

const EXPLANATIONS: Partial<Record<QuotationState, string>> = {
  requested: 'quotes.status.requested',
  quoted: 'quotes.status.quoted',
  expired: 'quotes.status.expired',
  accepted: 'quotes.status.accepted',
  declined: 'quotes.status.closed',
  withdrawn: 'quotes.status.closed',
};

const declineLabel = ({ revision }: api.QuotationDetail) =>
  revision > 0 ? 'quotes.decline' : 'quotes.cancelRequest';

function DeclineDialog({ quotation, onClose }: { quotation: api.QuotationDetail; onClose: () => void }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const { optionalText } = useFieldRules();
  const form = useForm({ defaultValues: { reason: '' } });
  const { quotationId, revision, code } = quotation;
  const label = t(declineLabel(quotation));
  const decline = ({ reason }: { reason: string }) =>
    send(request(api.declineQuotation, { quotationId, revision, reason })).finally(() =>
      refresh(api.getQuotation),
    );
  return (
    <SubmitDialog
      danger
      form={form}
      title={`${label}: ${code}`}
      submitLabel={label}
      onSubmit={decline}
      onClose={onClose}
    >
      <TextAreaField
        label={t('quotes.decline.reason')}
        error={form.formState.errors.reason?.message}
        {...form.register('reason', optionalText(api.QUOTATION_LIMITS.text))}
      />
    </SubmitDialog>
  );
}

/** Says where the quotation stands, and offers the steps that its state and the buyer's roles allow. */
export function QuotationStatus({ quotation, mayAct }: { quotation: api.QuotationDetail; mayAct: boolean }) {
  const t = useText();
  const dateText = useDateText();
  // A dialog keeps the quotation that it was opened on, and outlives a change of state to show its refusal.
  const [open, setOpen] = useState<{ step: 'accept' | 'decline'; on: api.QuotationDetail }>();
  const { state, orders, obstacles, approvalId } = quotation;
  const needsApproval = useApprovalNeed(quotation.payable).isNeeded;
  const isWaiting = approvalId > 0;
  const isCurrent = quotation.offer.revision === quotation.revision;
  const allows = (step: 'accept' | 'decline') => mayAct && isCurrent && nextQuotationState(state, step);
  const explanation = isWaiting && state === 'quoted' ? 'approval.quotationWaits' : EXPLANATIONS[state];
  const close = () => setOpen(undefined);

  return (
    <Panel>
      <div className={stack}>
        <p className={row}>
          <QuotationBadge state={state} />
          {explanation && t(explanation, { time: dateText(quotation.validUntil, 'minute') })}
        </p>
        <Obstacles quotation={quotation} />
        {(orders.length > 0 || isWaiting || allows('decline')) && (
          <div className={actionRow}>
            {orders.map(({ orderId, orderFormid }) => (
              <ButtonLink key={orderId} href={orderPaths.detail(orderId)} variant="secondary">
                {t('quotes.order', { code: orderFormid })}
              </ButtonLink>
            ))}
            {allows('decline') && (
              <Button variant="secondary" onClick={() => setOpen({ step: 'decline', on: quotation })}>
                {t(declineLabel(quotation))}
              </Button>
            )}
            {allows('accept') && !(isWaiting && needsApproval) && (
              <Button
                variant={isWaiting ? 'secondary' : 'primary'}
                disabled={obstacles.length > 0}
                onClick={() => setOpen({ step: 'accept', on: quotation })}
              >
                {t('quotes.accept')}
              </Button>
            )}
            {isWaiting && <ButtonLink href={approvalPath(approvalId)}>{t('approval.view')}</ButtonLink>}
          </div>
        )}
      </div>
      {open?.step === 'accept' && <AcceptDialog quotation={open.on} onClose={close} />}
      {open?.step === 'decline' && <DeclineDialog quotation={open.on} onClose={close} />}
    </Panel>
  );
}
