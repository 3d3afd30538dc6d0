import { useEffect, useEffectEvent } from 'react';

/** Reports the files that are dropped anywhere on a document, unless a picture field has taken them. */
export function useFileDrop(target: Document | undefined, onFiles: (files: File[]) => void): void {
  const handle = useEffectEvent((event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    target?.addEventListener('dragover', handle, listening);
    target?.addEventListener('drop', handle, listening);
    return () => listening.abort();
  }, [target]);
}
