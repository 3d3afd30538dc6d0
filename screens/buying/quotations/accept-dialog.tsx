import { useForm } from 'react-hook-form';
import { useIntl } from 'react-intl';
import { useLocation } from 'wouter';
import { TextField } from '../../../blocks/kit/forms/field';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useText } from '../../../i18n';
import { isRefusal, useRefresh, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getMembership } from '../../../services/contract/people/companies';
import { approvalPath } from '../../../services/contract/people/company-paths';
import { getUser } from '../../../services/contract/people/user';
import { requestQuotationApproval } from '../../../services/contract/trade/approvals';
import { getStatement } from '../../../services/contract/trade/invoices';
import {
  acceptQuotation,
  getQuotation,
  QUOTATION_LIMITS,
  type QuotationDetail,
} from '../../../services/contract/trade/quotations';
import { addressLine } from '../../shared/addresses/place';
import { Fact, Facts } from '../../shared/details/facts';
import { SubmitDialog } from '../../shared/forms/submit-dialog';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { paymentPath } from '../../shared/paths/buying-paths';
import { ApprovalNote } from '../approvals/approval-note';
import { useApprovalNeed } from '../approvals/use-approval-need';
import { OnAccountChoice, useAccountPayment } from '../invoices/on-account-choice';
import { DeliveryChoice, useDeliveryChoice } from './delivery-choice';
import { QuotationTotals } from './offer';

interface AcceptDialogProps {
  /** As it was when the dialog opened, so that a revision which arrives meanwhile is never accepted unseen. */
  quotation: QuotationDetail;
  onClose: () => void;
}

export function AcceptDialog({ quotation, onClose }: AcceptDialogProps) {
  const t = useText();
  const { locale } = useIntl();
  const send = useSend();
  const refresh = useRefresh();
  const [, navigate] = useLocation();
  const { optionalText } = useFieldRules();
  const { quotationId, code, offer } = quotation;
  const form = useForm({ defaultValues: { purchaseOrderNumber: quotation.purchaseOrderNumber } });
  const delivery = useDeliveryChoice();
  const approval = useApprovalNeed(offer.payable);
  const payment = useAccountPayment(offer.payable);
  const hasAddress = offer.receive.receiveName !== '';

  async function accept({ purchaseOrderNumber }: { purchaseOrderNumber: string }) {
    const receiveId = hasAddress ? undefined : delivery.receiveId;
    const { onAccount } = payment;
    const sent = { quotationId, revision: offer.revision, purchaseOrderNumber, receiveId, onAccount };
    try {
      if (approval.isNeeded) {
        const { approvalId } = await send(
          request(requestQuotationApproval, { ...sent, note: approval.note }),
        );
        navigate(approvalPath(approvalId));
      } else {
        navigate(paymentPath.ofCheckout((await send(request(acceptQuotation, sent))).orderId));
      }
      void refresh(getStatement);
    } catch (error) {
      // After a lost reply the order itself may have used up the credit, and a retry must still ask for the same terms.
      if (isRefusal(error)) void refresh(getStatement);
      throw error;
    } finally {
      // After a refusal, the buyer's limit or roles may be what has changed.
      void refresh(getQuotation, getUser, getMembership);
    }
  }

  return (
    <SubmitDialog
      form={form}
      title={t('quotes.accept.title', { code, revision: offer.revision })}
      submitLabel={t(approval.isNeeded ? 'approval.send' : 'quotes.accept.submit')}
      busy={payment.loading}
      onSubmit={accept}
      onClose={onClose}
    >
      {!approval.isNeeded && <p>{t('quotes.accept.detail', { count: offer.shops.length })}</p>}
      {approval.blocker ? (
        <Callout tone="warning">{t(approval.blocker)}</Callout>
      ) : (
        approval.isNeeded && <ApprovalNote need={approval} />
      )}
      <TextField
        label={t('checkout.purchaseOrder')}
        error={form.formState.errors.purchaseOrderNumber?.message}
        {...form.register('purchaseOrderNumber', optionalText(QUOTATION_LIMITS.purchaseOrderNumber))}
      />
      {hasAddress ? (
        <Facts>
          <Fact label={t('checkout.address')}>{addressLine(offer.receive, locale)}</Fact>
        </Facts>
      ) : (
        <DeliveryChoice {...delivery} />
      )}
      <OnAccountChoice payment={payment} />
      <QuotationTotals of={offer} currency={quotation} />
    </SubmitDialog>
  );
}
