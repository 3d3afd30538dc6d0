import { useState } from 'react';
import { refusal, useRefresh, useSend } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import {
  describeLibraryFile,
  getLibraryFiles,
  type LibraryFile,
} from '../../../services/contract/content/library';
import { request, type ParamsOf } from '../../../services/contract/endpoint';
import { useAsyncAction } from '../ui/use-async-action';

type Changes = ParamsOf<typeof describeLibraryFile>;

/** What the file holds in the fields that are edited. */
const seenIn = (file: LibraryFile, { title, descriptions = {} }: Omit<Changes, 'name'>) => ({
  ...(title !== undefined && { title: file.title }),
  descriptions: Object.fromEntries(
    Object.keys(descriptions).map((key) => [key, file.descriptions[key] ?? '']),
  ),
});

/** What was typed about the selected file. It is saved before the selection moves on, so that nothing is lost. */
export function useFileEdits(file: LibraryFile | undefined) {
  const send = useSend();
  const refresh = useRefresh();
  const { attempt, busy, failure } = useAsyncAction();
  const [typed, setChanges] = useState<Changes>();
  // A colleague may delete the file meanwhile. Its description must not pass to the next one.
  const changes = typed?.name === file?.name ? typed : undefined;

  /** The next save goes over what the file holds now, which the editor has been told or has saved themselves. */
  const rebase = (current: LibraryFile) =>
    setChanges((latest) =>
      latest?.name === current.name ? { ...latest, seen: seenIn(current, latest) } : latest,
    );

  async function save(): Promise<LibraryFile | undefined> {
    if (!changes) return file;
    const saved = await send(request(describeLibraryFile, changes)).catch((error: unknown) => {
      const stale = refusal(error, Code.staleVersion);
      if (stale) {
        rebase(describeLibraryFile.reply.parse(stale.errorData));
        void refresh(getLibraryFiles);
      }
      throw error;
    });
    await refresh(getLibraryFiles);
    setChanges((latest) => (latest === changes ? undefined : latest));
    rebase(saved);
    return saved;
  }

  function change(edit: Pick<Changes, 'title' | 'descriptions'>): void {
    if (!file) return;
    const seen = seenIn(file, edit);
    setChanges({
      ...changes,
      ...edit,
      name: file.name,
      descriptions: { ...changes?.descriptions, ...edit.descriptions },
      // A field keeps what it held at its first edit.
      seen: {
        ...seen,
        ...changes?.seen,
        descriptions: { ...seen.descriptions, ...changes?.seen?.descriptions },
      },
    });
  }

  return {
    changes,
    busy,
    failure: changes && failure,
    change,
    discard: () => setChanges(undefined),
    /** A failure is shown, and `next` does not run. */
    saveThen: (next?: (saved: LibraryFile | undefined) => void) => attempt(() => save().then(next)),
  };
}

export type FileEdits = ReturnType<typeof useFileEdits>;
