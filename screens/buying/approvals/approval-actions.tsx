import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { ConfirmButton } from '../../../blocks/kit/forms/confirm-button';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { Button } from '../../../blocks/kit/ui/button';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { refusal, useMoney, useRefresh, useSend } from '../../../services/client';
import { useAddToCart } from '../../../services/client/use-add-to-cart';
import { Code } from '../../../services/contract/codes';
import { request, type ApiRequest } from '../../../services/contract/endpoint';
import { getMembership } from '../../../services/contract/people/companies';
import * as api from '../../../services/contract/trade/approvals';
import { getCart } from '../../../services/contract/trade/cart';
import { useRoleAllows } from '../../shared/company/use-membership';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { actionRow } from '../../shared/layout/rows.css';
import { CART_PATH } from '../../shared/paths/shell-paths';
import { useMayTake } from './use-may-take';

interface OfApproval {
  approval: api.ApprovalDetail;
}

/** If the request or its terms have changed, the dialog closes and a toast says so, so that the page can be read again. */
function useStep(): (step: ApiRequest<void>) => Promise<void> {
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  return (step) =>
    send(step)
      .catch((error: unknown) => {
        if (!refusal(error, Code.priceChanged) && !refusal(error, Code.approvalClosed)) throw error;
        toast.error(error);
      })
      .finally(() => refresh(api.getApproval, api.getApprovals, getMembership));
}

function DecisionDialog({
  approves,
  onClose,
  ...props
}: OfApproval & { approves: boolean; onClose: () => void }) {
  const t = useText();
  const money = useMoney();
  const takeStep = useStep();
  const { requiredText } = useFieldRules();
  const form = useForm({ defaultValues: { reason: '' } });
  // The page goes on refreshing behind the dialog, but the decision is about the terms that were on it.
  const [approval] = useState(props.approval);
  const { approvalId, revision, requesterName: name } = approval;
  const rules = requiredText(approves ? '' : t('approval.reason.missing'), api.MAX_NOTE_LENGTH);
  const leftOut = approval.changes.leftOut.length;

  const decide = ({ reason }: { reason: string }) =>
    takeStep(
      approves
        ? request(api.approve, { approvalId, revision, reason })
        : request(api.decline, { approvalId, reason }),
    );
  return (
    <SubmitDialog
      form={form}
      danger={!approves}
      title={t('approval.number', { id: String(approvalId) })}
      submitLabel={t(approves ? 'approval.approveAndOrder' : 'approval.decline')}
      onSubmit={decide}
      onClose={onClose}
    >
      {approves && (
        <p>
          {t('approval.approve.detail', { name, total: money(approval.payable, { currency: approval }) })}{' '}
          {leftOut > 0 && <strong>{t('approval.approve.leftOut', { count: leftOut })}</strong>}
        </p>
      )}
      <TextAreaField
        {...form.register('reason', rules)}
        rows={3}
        required={!approves}
        label={t(approves ? 'approval.comment' : 'approval.reason')}
        error={form.formState.errors.reason?.message}
      />
    </SubmitDialog>
  );
}

function CopyToCart({ approval: { approvalId } }: OfApproval) {
  const t = useText();
  const addToCart = useAddToCart();
  const refresh = useRefresh();
  const [, navigate] = useLocation();
  const copy = useAction(async () => {
    await addToCart(request(api.copyToCart, { approvalId }));
    await refresh(getCart);
    navigate(CART_PATH);
  });
  return (
    <Button variant="secondary" {...copy}>
      {t('approval.copyToCart')}
    </Button>
  );
}

export function ApprovalActions({ approval }: OfApproval) {
  const t = useText();
  const may = useMayTake(approval);
  const mayOrder = useRoleAllows('order');
  const takeStep = useStep();
  const [deciding, setDeciding] = useState<'approve' | 'decline'>();
  const { approvalId, state, obstacle } = approval;
  const mayCopy = mayOrder && !approval.quotationId && state !== 'waiting' && state !== 'approved';
  if (!mayCopy && !may('withdraw') && !may('approve')) return null;
  return (
    <div className={actionRow}>
      {mayCopy && <CopyToCart approval={approval} />}
      {may('withdraw') && (
        <ConfirmButton
          label={t('approval.withdraw')}
          question={t('approval.withdraw.confirm')}
          onConfirm={() => takeStep(request(api.withdraw, { approvalId }))}
        />
      )}
      {may('decline') && (
        <Button variant="secondary" onClick={() => setDeciding('decline')}>
          {t('approval.decline')}
        </Button>
      )}
      {may('approve') && (
        <Button disabled={Boolean(obstacle)} onClick={() => setDeciding('approve')}>
          {t('approval.approve')}
        </Button>
      )}
      {deciding && (
        <DecisionDialog
          approval={approval}
          approves={deciding === 'approve'}
          onClose={() => setDeciding(undefined)}
        />
      )}
    </div>
  );
}
