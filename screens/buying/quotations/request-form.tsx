import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { useDuty } from '../../../blocks/kit/pumps/use-duty';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { quotationPath } from '../../../services/contract/trade/quotation-paths';
import { QUOTATION_LIMITS, requestQuotation } from '../../../services/contract/trade/quotations';
import { SubmitForm } from '../../shared/forms/submit-form';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { stack, twoColumns } from '../../shared/layout/layout.css';
import { AttachmentInput, useAttachments } from './attachments';
import { DeliveryChoice, useDeliveryChoice } from './delivery-choice';
import { DutyFact } from './panels';
import { RequestLines, type AskedLine } from './request-lines';

interface RequestFormProps {
  initial: AskedLine[];
  /** Says what was not taken over from the source. */
  notice?: ReactNode;
}

const isFilledIn = ({ part, partNumber, description }: AskedLine) =>
  Boolean(part ?? (partNumber + description).trim());

const toSent = ({ part, partNumber, description, number, allocations }: AskedLine) =>
  part ? { skuId: part.skuId, number, allocations } : { partNumber, description, number, allocations };

export function RequestForm({ initial, notice }: RequestFormProps) {
  const t = useText();
  const send = useSend();
  const toast = useToast();
  const [, navigate] = useLocation();
  const { optionalText } = useFieldRules();
  const form = useForm({ defaultValues: { note: '' } });
  const [lines, setLines] = useState(initial);
  const { attachmentIds, isUploading, input } = useAttachments();
  const delivery = useDeliveryChoice();
  const [{ duty: point, units }] = useDuty({ duty: undefined, units: 'metric' });
  const duty = point && { ...point, units };

  async function submit({ note }: { note: string }) {
    const sent = {
      lines: lines.filter(isFilledIn).map(toSent),
      duty,
      note,
      attachmentIds,
      receiveId: delivery.receiveId,
    };
    const { quotationId } = await send(request(requestQuotation, sent));
    toast.success(t('quotes.request.sent'));
    navigate(quotationPath(quotationId), { replace: true });
  }

  return (
    <div className={twoColumns}>
      <Panel title={t('quotes.request.what')}>
        <div className={stack}>
          {notice && <Callout tone="warning">{notice}</Callout>}
          {lines.length > QUOTATION_LIMITS.lines && (
            <Callout tone="warning">{t('quotes.request.tooMany', { limit: QUOTATION_LIMITS.lines })}</Callout>
          )}
          {duty && <DutyFact duty={duty} />}
          {lines.length <= QUOTATION_LIMITS.lines && <RequestLines lines={lines} onChange={setLines} />}
        </div>
      </Panel>
      <Panel>
        <SubmitForm form={form} submitLabel={t('quotes.request.send')} busy={isUploading} onSubmit={submit}>
          <TextAreaField
            rows={5}
            label={t('quotes.request.note')}
            hint={t('quotes.request.note.hint')}
            error={form.formState.errors.note?.message}
            {...form.register('note', optionalText(QUOTATION_LIMITS.text))}
          />
          <AttachmentInput {...input} />
          <DeliveryChoice {...delivery} />
        </SubmitForm>
      </Panel>
    </div>
  );
}
