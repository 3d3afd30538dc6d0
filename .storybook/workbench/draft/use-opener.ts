import { createContext, use } from 'react';
import type { Draft } from './draft';

export interface OpenerActions {
  /** The draft that is open now. */
  draft: Draft | undefined;
  /** Asks first if the open draft has changes that the browser has no room to keep. */
  open: (draft: Draft) => void;
  /** Opens the first that may hold a canvas, and says so if there are others. */
  openFiles: (files: File[]) => void;
  showChoices: () => void;
}

export const OpenerContext = createContext<OpenerActions | undefined>(undefined);

export function useOpener(): OpenerActions {
  const opening = use(OpenerContext);
  if (!opening) throw new Error('Wrap this component in <Opener>.');
  return opening;
}
