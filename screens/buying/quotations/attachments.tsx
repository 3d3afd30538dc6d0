import { Paperclip, X } from 'lucide-react';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { busyProps } from '../../../blocks/kit/ui/busy-props';
import { IconButton } from '../../../blocks/kit/ui/button';
import { spinner } from '../../../blocks/kit/ui/button.css';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { useErrorText, useSend } from '../../../services/client';
import { withoutTimeout } from '../../../services/client/transport/with-progress';
import { request } from '../../../services/contract/endpoint';
import * as api from '../../../services/contract/trade/quotations';
import { decodeFile, useSaveFile } from '../../shared/spreadsheets/use-save-file';
import { FileDrop } from '../../shared/uploads/file-drop';
import * as css from './quotations.css';

const { attachments: MAX_FILES, attachmentBytes: MAX_BYTES } = api.QUOTATION_LIMITS;
const MEGABYTE = 2 ** 20;
const ACCEPTED = api.ATTACHMENT_TYPES.map((type) => `.${type}`).join();

function NameAndSize({ file: { name, size } }: { file: api.Attachment }) {
  const intl = useIntl();
  const [amount, unit] =
    size < MEGABYTE ? [Math.ceil(size / 1024), 'kilobyte'] : [size / MEGABYTE, 'megabyte'];
  return (
    <>
      <span className={css.fileName}>{name}</span>{' '}
      <span className={css.fileSize}>
        {intl.formatNumber(amount, { style: 'unit', unit, maximumFractionDigits: 1 })}
      </span>
    </>
  );
}

function DownloadButton({ file }: { file: api.Attachment }) {
  const send = useSend();
  const saveFile = useSaveFile();
  const { busy, onClick } = useAction(async () => {
    const { attachmentId } = file;
    const reply = await send(withoutTimeout(request(api.getAttachment, { attachmentId })));
    saveFile(reply.name, decodeFile(reply));
  });
  return (
    <button type="button" className={css.file} {...busyProps(busy, onClick)}>
      {busy ? <span className={spinner} /> : <Paperclip size={14} />}
      <NameAndSize file={file} />
    </button>
  );
}

export function AttachmentList({ files }: { files: readonly api.Attachment[] }) {
  if (files.length === 0) return null;
  return (
    <ul className={css.files}>
      {files.map((file) => (
        <li key={file.attachmentId}>
          <DownloadButton file={file} />
        </li>
      ))}
    </ul>
  );
}

interface AttachmentInputProps {
  files: readonly api.Attachment[];
  /** Takes a function, so that a slow upload does not undo a removal made meanwhile. */
  onChange: (change: (files: api.Attachment[]) => api.Attachment[]) => void;
  /** The form should not be sent during an upload. */
  onUploading: (isUploading: boolean) => void;
}

/** Uploads files as they are chosen. Each one that fails is named, and the others are kept. */
export function AttachmentInput({ files, onChange, onUploading }: AttachmentInputProps) {
  const t = useText();
  const send = useSend();
  const errorText = useErrorText();
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);
  const limits = t('quotes.attach.limits', { count: MAX_FILES, megabytes: MAX_BYTES / MEGABYTE });

  async function uploadAll(picked: File[]) {
    if (files.length + picked.length > MAX_FILES) return setProblems([limits]);
    setProblems([]);
    setBusy(true);
    onUploading(true);
    for (const file of picked) {
      const fail = (cause: string) => setProblems((known) => [...known, `${file.name}: ${cause}`]);
      if (file.size > MAX_BYTES) fail(limits);
      else {
        await send(withoutTimeout(request(api.uploadAttachment, { file }))).then(
          (added) => onChange((before) => [...before, added]),
          (error: unknown) => fail(errorText(error)),
        );
      }
    }
    setBusy(false);
    onUploading(false);
  }

  return (
    <>
      <FileDrop
        multiple
        compact
        accept={ACCEPTED}
        label={t('quotes.attach')}
        hint={`${t('quotes.attach.hint')} ${limits}`}
        busy={busy}
        onPick={(picked) => void uploadAll(picked)}
      />
      {problems.length > 0 && (
        <Callout tone="warning" role="alert" className={css.typed}>
          {problems.join('\n')}
        </Callout>
      )}
      {files.length > 0 && (
        <ul className={css.files}>
          {files.map((file) => (
            <li key={file.attachmentId} className={css.file}>
              <NameAndSize file={file} />
              <IconButton
                icon={X}
                size="sm"
                label={t('cart.deleteLine', { name: file.name })}
                onClick={() => onChange((before) => before.filter((other) => other !== file))}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Holds the attachments of one message. Spread `input` on an `AttachmentInput`. */
export function useAttachments() {
  const [files, setFiles] = useState<api.Attachment[]>([]);
  const [isUploading, setUploading] = useState(false);
  return {
    attachmentIds: files.map(({ attachmentId }) => attachmentId),
    isUploading,
    clear: () => setFiles([]),
    input: { files, onChange: setFiles, onUploading: setUploading },
  };
}
