import { useState } from 'react';
import { useLocation } from 'wouter';
import { TextField } from '../../../../blocks/kit/forms/field';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import type { Enquiry } from '../../../../services/contract/staff/enquiries';
import { startQuotation } from '../../../../services/contract/staff/quotations';
import { getBuyers } from '../../../../services/contract/staff/trade';
import { AuditStatus } from '../../../../services/contract/states';
import { staffQuotationPath } from '../../../../services/contract/trade/quotation-paths';
import type { Attachment } from '../../../../services/contract/trade/quotations';
import { AttachmentInput } from '../../../buying/quotations/attachments';
import { ActionButton } from '../../form/action-button';
import { ChoiceInput, TextInput } from '../../form/inputs';
import type { Slot } from '../../form/slot';

const BUYERS_OFFERED = 20;

function BuyerInput({ slot, initialSearch = '' }: { slot: Slot<number>; initialSearch?: string }) {
  const t = useText();
  const [typed, setTyped] = useState(initialSearch);
  const wanted = { search: typed.trim(), auditStatus: AuditStatus.approved, pageSize: BUYERS_OFFERED };
  const buyers = useApi(request(getBuyers, wanted), { keepPreviousData: true }).data?.list ?? [];
  const choices = buyers.map(({ buyerUserId: id, workUnit, name, email }) => ({
    id,
    name: [workUnit, name, email].filter(Boolean).join(' · '),
  }));
  function search(text: string) {
    setTyped(text);
    // A buyer who is no longer among the choices must not stay chosen unseen.
    if (slot.value) slot.set(0);
  }
  return (
    <>
      <TextField
        label={t('staff.quotes.findBuyer')}
        value={typed}
        onChange={({ target }) => search(target.value)}
      />
      <ChoiceInput
        required
        label={t('staff.quotes.buyer')}
        hint={t('staff.quotes.buyer.hint')}
        choices={choices}
        slot={slot}
      />
    </>
  );
}

type Attached = { files: Attachment[]; attachmentIds: number[] };

const NOTHING_ATTACHED: Attached = { files: [], attachmentIds: [] };

/** The form keeps the files to show them, and sends only their ids. */
function AttachmentsInput<Values extends Attached>({ form }: { form: Slot<Values> }) {
  const change = (edit: (before: Attachment[]) => Attachment[]) =>
    form.update((values) => {
      const files = edit(values.files);
      return { ...values, files, attachmentIds: files.map(({ attachmentId }) => attachmentId) };
    });
  return <AttachmentInput files={form.value.files} onChange={change} onUploading={form.form.onUploading} />;
}

function useOpenStarted() {
  const [, navigate] = useLocation();
  return (reply: unknown) => navigate(staffQuotationPath(startQuotation.reply.parse(reply).quotationId));
}

/** Starts a quotation for a purchase order that came by mail. */
export function StartQuotation() {
  const t = useText();
  return (
    <ActionButton
      primary
      label={t('staff.quotes.start')}
      subject={t('staff.orders.purchaseOrder')}
      endpoint={startQuotation}
      initial={{ buyerUserId: 0, purchaseOrderNumber: '', pasted: '', ...NOTHING_ATTACHED }}
      onAccepted={useOpenStarted()}
      repeatable
    >
      {(form) => (
        <>
          <BuyerInput slot={form.at('buyerUserId')} />
          <TextInput label={t('staff.orders.purchaseOrder')} slot={form.at('purchaseOrderNumber')} />
          <TextInput
            rows={4}
            label={t('staff.quotes.pasted')}
            hint={t('staff.quotes.pasted.hint')}
            slot={form.at('pasted')}
          />
          <AttachmentsInput form={form} />
        </>
      )}
    </ActionButton>
  );
}

/** A form that a visitor sent can be quoted once they have an approved account under the same address. */
export function QuoteEnquiry({ enquiry, subject }: { enquiry: Enquiry; subject: string }) {
  const t = useText();
  const { enquiryId, buyerUserId, email } = enquiry;
  return (
    <ActionButton
      label={t('staff.quotes.fromEnquiry')}
      subject={subject}
      endpoint={startQuotation}
      initial={{ enquiryId, buyerUserId }}
      onAccepted={useOpenStarted()}
      repeatable
    >
      {(form) => (
        <>
          <p>{t('staff.quotes.fromEnquiry.detail')}</p>
          {!buyerUserId && <BuyerInput slot={form.at('buyerUserId')} initialSearch={email} />}
        </>
      )}
    </ActionButton>
  );
}
