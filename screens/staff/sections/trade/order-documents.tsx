import { TextField } from '../../../../blocks/kit/forms/field';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { MAX_UPLOAD_BYTES } from '../../../../services/contract/people/files';
import { attachDocument, removeAttachment } from '../../../../services/contract/staff/documents';
import type { StaffOrder } from '../../../../services/contract/staff/trade';
import { DocumentList } from '../../../buying/documents/document-list';
import { ActionButton } from '../../form/action-button';
import { TextInput } from '../../form/inputs';
import * as css from './order-documents.css';

/** Lists an order's documents, and lets staff attach and remove PDFs. */
export function OrderDocuments({ order: { orderId, orderFormid } }: { order: StaffOrder }) {
  const t = useText();
  const attach = (
    <ActionButton
      label={t('staff.documents.attach')}
      subject={orderFormid}
      endpoint={attachDocument}
      initial={{ orderId, title: '', file: new File([], '') }}
    >
      {(form) => (
        <>
          <TextField
            required
            type="file"
            className={css.fileField}
            accept=".pdf,application/pdf"
            label={t('staff.documents.file')}
            hint={t('staff.documents.fileHint', { megabytes: MAX_UPLOAD_BYTES / 2 ** 20 })}
            error={form.at('file').error}
            onChange={({ target }) => form.at('file').set(target.files?.[0] ?? new File([], ''))}
          />
          <TextInput
            label={t('staff.documents.title')}
            hint={t('staff.documents.titleHint')}
            slot={form.at('title')}
          />
        </>
      )}
    </ActionButton>
  );
  return (
    <Panel title={t('document.list')} actions={attach}>
      <DocumentList
        orderId={orderId}
        attachmentActions={({ id, number }) => (
          <ActionButton
            danger
            label={t('staff.delete')}
            subject={number}
            endpoint={removeAttachment}
            initial={{ id }}
          >
            {() => <p>{t('staff.documents.removeHint')}</p>}
          </ActionButton>
        )}
      />
    </Panel>
  );
}
