import { FileText, ImagePlus, X } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { busyProps } from '../../../blocks/kit/ui/busy-props';
import { IconButton } from '../../../blocks/kit/ui/button';
import { spinner } from '../../../blocks/kit/ui/button.css';
import { cx } from '../../../blocks/kit/theme/class-names';
import { useFieldNote, type FieldProps } from '../../../blocks/kit/forms/field';
import * as fieldCss from '../../../blocks/kit/forms/field.css';
import { Picture } from '../../../blocks/kit/media/picture';
import { useText } from '../../../i18n';
import { useErrorText, useSend } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { MAX_UPLOAD_BYTES, PICTURE_TYPES, uploadFile } from '../../../services/contract/people/files';
import * as css from './picture-upload.css';

const MAX_MEGABYTES = MAX_UPLOAD_BYTES / 2 ** 20;

/** Draws the thumbnail of an uploaded picture or PDF. */
export function UploadedFile({ url, alt }: { url: string; alt: string }) {
  if (!/\.pdf($|\?)/i.test(url)) return <Picture src={url} alt={alt} className={css.tile} />;
  return (
    <span role="img" aria-label={alt} className={css.document}>
      <FileText size={28} strokeWidth={1.6} />
    </span>
  );
}

interface PictureUploadProps extends Omit<FieldProps, 'hideLabel'> {
  /** The URLs of the uploaded files. */
  value: readonly string[];
  onChange: (urls: string[]) => void;
  /** When the maximum is 1, a new file replaces the old one. */
  max?: number;
  acceptPdf?: boolean;
  /** Lets a form block its submit button during an upload. */
  onBusyChange?: (busy: boolean) => void;
}

/** Uploads files as they are chosen or dropped. If one file fails, the others still upload. */
export function PictureUpload(props: PictureUploadProps) {
  const { value, onChange, max = 1, acceptPdf = false, onBusyChange } = props;
  const t = useText();
  const errorText = useErrorText();
  const send = useSend();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const types = acceptPdf ? [...PICTURE_TYPES, 'application/pdf'] : PICTURE_TYPES;
  const limits = t(acceptPdf ? 'upload.hintWithPdf' : 'upload.hint', { max, megabytes: MAX_MEGABYTES });
  const { described, note } = useFieldNote({ hint: props.hint ?? limits, error: problem || props.error });

  function validateFile({ name, type, size }: File): string | undefined {
    if (!types.includes(type)) return t('upload.wrongType', { name });
    return size > MAX_UPLOAD_BYTES ? t('upload.tooLarge', { name, megabytes: MAX_MEGABYTES }) : undefined;
  }

  async function upload(files: File[]) {
    const urls = max === 1 ? [] : [...value];
    const problems = new Set<string>();
    setBusy(true);
    onBusyChange?.(true);
    for (const file of files) {
      const invalid = urls.length >= max ? t('upload.tooMany', { max }) : validateFile(file);
      try {
        if (invalid) problems.add(invalid);
        else urls.push((await send(request(uploadFile, { file }))).url);
      } catch (error) {
        problems.add(errorText(error));
      }
    }
    if (urls.length > 0) onChange(urls);
    setProblem([...problems].join(' '));
    setBusy(false);
    onBusyChange?.(false);
  }

  function remove(index: number) {
    setProblem('');
    onChange(value.toSpliced(index, 1));
    input.current?.focus();
  }

  return (
    <div className={cx(fieldCss.field, props.className)}>
      <label htmlFor={id} className={cx(fieldCss.label, props.required && fieldCss.required)}>
        {props.label}
      </label>
      <div className={css.tiles}>
        {value.map((url, index) => (
          <span key={url} className={css.uploaded}>
            <UploadedFile url={url} alt={t('upload.file', { number: index + 1 })} />
            <IconButton
              icon={X}
              size="sm"
              variant="secondary"
              label={t('upload.remove', { number: index + 1 })}
              className={css.remove}
              disabled={busy}
              onClick={() => remove(index)}
            />
          </span>
        ))}
        <span className={css.picker} aria-busy={busy}>
          {busy ? <span className={spinner} /> : <ImagePlus size={22} strokeWidth={1.6} />}
          <span aria-live="polite">{t(busy ? 'upload.busy' : 'upload.choose')}</span>
          <input
            ref={input}
            id={id}
            type="file"
            accept={types.join(',')}
            multiple={max > 1}
            className={css.input}
            {...described}
            {...busyProps(busy)}
            onChange={({ target }) => {
              const files = [...(target.files ?? [])];
              // Clearing the input lets the user choose the same file again after a failure.
              target.value = '';
              if (files.length > 0 && !busy) void upload(files);
            }}
          />
        </span>
      </div>
      {note}
    </div>
  );
}
