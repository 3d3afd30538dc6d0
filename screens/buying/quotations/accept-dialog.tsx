import { useForm } from 'react-hook-form';
import { useIntl } from 'react-intl';
import { useLocation } from 'wouter';
import { TextField } from '../../../blocks/kit/forms/field';
import { useText } from '../../../i18n';
import { useRefresh, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getUser } from '../../../services/contract/people/user';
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
  const hasAddress = offer.receive.receiveName !== '';

  async function accept({ purchaseOrderNumber }: { purchaseOrderNumber: string }) {
    const receiveId = hasAddress ? undefined : delivery.receiveId;
    const sent = { quotationId, revision: offer.revision, purchaseOrderNumber, receiveId };
    const { orderId } = await send(request(acceptQuotation, sent)).finally(
      () => void refresh(getQuotation, getUser),
    );
    navigate(paymentPath.ofCheckout(orderId));
  }

  return (
    <SubmitDialog
      form={form}
      title={t('quotes.accept.title', { code, revision: offer.revision })}
      submitLabel={t('quotes.accept.submit')}
      onSubmit={accept}
      onClose={onClose}
    >
      <p>{t('quotes.accept.detail', { count: offer.shops.length })}</p>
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
      <QuotationTotals of={offer} currency={quotation} />
    </SubmitDialog>
  );
}
