import { createContext, use, useEffect, useEffectEvent } from 'react';
import type { Draft } from '../document/draft';

export interface Opening {
  /** The draft that is open now. */
  draft: Draft | undefined;
  /** Asks first, if that would lose changes. */
  open: (draft: Draft) => void;
  openFile: (file: File) => void;
  showChoices: () => void;
}

export const OpenerContext = createContext<Opening | undefined>(undefined);

export function useOpener(): Opening {
  const opening = use(OpenerContext);
  if (!opening) throw new Error('Wrap this component in <Opener>.');
  return opening;
}

/** A file dropped anywhere on a document opens, unless a picture field has taken it. */
export function useFileDrop(target: Document | undefined, onFile: (file: File) => void): void {
  const handle = useEffectEvent((event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) onFile(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    target?.addEventListener('dragover', handle, listening);
    target?.addEventListener('drop', handle, listening);
    return () => listening.abort();
  }, [target]);
}
