import { useState } from 'react';
import { useText } from '../../../../i18n';
import { useErrorText, useSend } from '../../../../services/client';
import { withoutTimeout } from '../../../../services/client/transport/with-progress';
import { request } from '../../../../services/contract/endpoint';
import {
  extensionOf,
  MEDIA_EXTENSIONS,
  MEDIA_LIMITS,
  uploadCadFile,
} from '../../../../services/contract/staff/media';
import { FileDrop } from '../../../shared/uploads/file-drop';
import { RowsInput } from '../../form/rows-input';
import type { Slot } from '../../form/slot';

const megabytes = MEDIA_LIMITS.fileBytes / 2 ** 20;

export function CadFilesInput({ slot }: { slot: Slot<string[]> }) {
  const t = useText();
  const send = useSend();
  const errorText = useErrorText();
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);

  async function uploadOne(file: File): Promise<string | undefined> {
    if (file.size > MEDIA_LIMITS.fileBytes) return t('upload.tooLarge', { name: file.name, megabytes });
    try {
      const { url } = await send(withoutTimeout(request(uploadCadFile, { file })));
      slot.update((urls) => [...urls, url]);
      return undefined;
    } catch (error) {
      return `${file.name}: ${errorText(error)}`;
    }
  }

  async function upload(files: File[]) {
    setBusy(true);
    slot.form.onUploading(true);
    const found: (string | undefined)[] = [];
    for (const file of files) found.push(await uploadOne(file));
    setProblems(found.filter((problem) => problem !== undefined));
    slot.form.onUploading(false);
    setBusy(false);
  }

  return (
    <RowsInput
      label={t('staff.products.cadFiles')}
      slot={slot}
      error={problems.join(' ') || undefined}
      titleOf={(url) =>
        t('staff.products.cadFile', {
          number: slot.value.indexOf(url) + 1,
          type: extensionOf(url).toUpperCase(),
        })
      }
      adder={
        <FileDrop
          multiple
          accept={MEDIA_EXTENSIONS.cad.map((extension) => `.${extension}`).join(',')}
          label={t('staff.products.addCad')}
          hint={t('staff.products.cadHint', { megabytes })}
          busy={busy}
          onPick={(files) => void upload(files)}
        />
      }
    />
  );
}
