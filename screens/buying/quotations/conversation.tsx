import { useForm } from 'react-hook-form';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import type { ParamsOf } from '../../../services/contract/endpoint';
import {
  QUOTATION_LIMITS,
  type commentOnQuotation,
  type QuotationDetail,
  type QuotationEvent,
} from '../../../services/contract/trade/quotations';
import { Timeline } from '../../shared/details/timeline';
import { SubmitForm } from '../../shared/forms/submit-form';
import { useFieldRules } from '../../shared/forms/use-field-rules';
import { stack } from '../../shared/layout/layout.css';
import { AttachmentInput, AttachmentList, useAttachments } from './attachments';
import * as css from './quotations.css';

type SendComment = (comment: ParamsOf<typeof commentOnQuotation>) => Promise<unknown>;

const EVENT_TITLES: Record<QuotationEvent['kind'], string> = {
  request: 'quotes.event.request',
  start: 'quotes.event.start',
  comment: 'quotes.event.comment',
  send: 'quotes.event.send',
  withdraw: 'quotes.state.withdrawn',
  accept: 'quotes.event.accept',
  decline: 'quotes.state.declined',
};

function CommentForm({ quotationId, onSend }: { quotationId: number; onSend: SendComment }) {
  const t = useText();
  const { optionalText } = useFieldRules();
  const form = useForm({ defaultValues: { text: '' } });
  const { attachmentIds, isUploading, clear, input } = useAttachments();

  async function submit({ text }: { text: string }) {
    await onSend({ quotationId, text, attachmentIds });
    form.reset();
    clear();
  }
  return (
    <SubmitForm minor form={form} submitLabel={t('quotes.comment.send')} busy={isUploading} onSubmit={submit}>
      <TextAreaField
        rows={3}
        label={t('quotes.comment')}
        hint={t('quotes.comment.hint')}
        error={form.formState.errors.text?.message}
        {...form.register('text', optionalText(QUOTATION_LIMITS.text))}
      />
      <AttachmentInput {...input} />
    </SubmitForm>
  );
}

interface ConversationProps {
  quotation: Pick<QuotationDetail, 'quotationId' | 'events'>;
  /** Leave it out for someone who may only read. */
  onSend: SendComment | undefined;
}

export function Conversation({ quotation: { quotationId, events }, onSend }: ConversationProps) {
  const t = useText();
  const timeline = events.map(({ kind, revision, name, byStaff, time, text, attachments }) => ({
    title: t(EVENT_TITLES[kind], { revision }),
    name: byStaff ? [name, t('quotes.salesTeam')].filter(Boolean).join(', ') : name,
    time,
    detail: (
      <>
        {text && <p className={css.typed}>{text}</p>}
        <AttachmentList files={attachments} />
      </>
    ),
  }));
  return (
    <Panel title={t('quotes.conversation')}>
      <div className={stack}>
        <Timeline events={timeline} />
        {onSend && <CommentForm quotationId={quotationId} onSend={onSend} />}
      </div>
    </Panel>
  );
}
