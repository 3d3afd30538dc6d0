import { useEffect, useRef, useState } from 'react';
import { useText } from '../../../../i18n';
import { useErrorText, useSend } from '../../../../services/client';
import { withProgress } from '../../../../services/client/transport/with-progress';
import { request, type ReplyOf } from '../../../../services/contract/endpoint';
import {
  extensionOf,
  isSystemFile,
  MEDIA_LIMITS,
  uploadMedia,
} from '../../../../services/contract/staff/media';
import type { PickedFile } from './dropped-files';

export type Uploaded = ReplyOf<typeof uploadMedia>;

interface Progress {
  label: string;
  value?: number;
  max?: number;
}

/** Uploads files one after the other. One that fails is listed with its cause, and the others go on. */
export function useMediaUpload() {
  const t = useText();
  const send = useSend();
  const errorText = useErrorText();
  const [progress, setProgress] = useState<Progress>();
  const stopped = useRef(false);
  const stop = () => void (stopped.current = true);
  useEffect(() => stop, []);

  async function uploadOne({ path, file }: PickedFile, number: number, count: number): Promise<Uploaded> {
    const failed = (problem: string) => ({ files: [{ path, id: '', problem }], systemFiles: 0 });
    const isZip = extensionOf(path) === 'zip';
    const maxBytes = isZip ? MEDIA_LIMITS.zipBytes : MEDIA_LIMITS.fileBytes;
    if (isSystemFile(path)) return { files: [], systemFiles: 1 };
    if (stopped.current) return failed(t('staff.media.stopped'));
    if (file.size > maxBytes)
      return failed(t('upload.tooLarge', { name: file.name, megabytes: maxBytes / 2 ** 20 }));

    const label = t('staff.media.uploading', { name: file.name, number, count });
    setProgress(isZip ? { label } : { label, value: number - 1, max: count });
    const call = withProgress(request(uploadMedia, { file }), ({ done, total }) => {
      if (isZip)
        setProgress({
          label: t('staff.media.unpacking', { name: file.name, done, total }),
          value: done,
          max: total,
        });
    });
    try {
      const reply = await send(call);
      if (!isZip) return { ...reply, files: reply.files.map((each) => ({ ...each, path })) };
      return reply.files.length > 0 ? reply : failed(t('staff.media.emptyZip'));
    } catch (error) {
      return failed(errorText(error));
    }
  }

  async function upload(picked: PickedFile[]): Promise<Uploaded> {
    stopped.current = false;
    const all: Uploaded = { files: [], systemFiles: 0 };
    for (const [index, file] of picked.entries()) {
      const { files, systemFiles } = await uploadOne(file, index + 1, picked.length);
      all.files.push(...files);
      all.systemFiles += systemFiles;
    }
    setProgress(undefined);
    return all;
  }

  return { upload, stop, progress };
}
