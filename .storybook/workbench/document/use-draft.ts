import { createContext, use, useMemo, useRef, useState } from 'react';
import type { Draft } from './draft';
import { keepDraft, recallDraft } from './draft-storage';

export interface DraftState {
  draft: Draft | undefined;
  /** Counts the drafts opened. The editor starts afresh for each. */
  opening: number;
  /** False when the draft would not survive a reload. */
  isKept: boolean;
  open: (draft: Draft) => void;
  update: (changes: Partial<Draft>) => void;
}

export function useDraftState(): DraftState {
  const [state, setState] = useState(() => ({ draft: recallDraft(), opening: 0, isKept: true }));
  const latest = useRef(state.draft);

  const actions = useMemo(() => {
    function store(draft: Draft, opened: number) {
      latest.current = draft;
      const isKept = keepDraft(draft);
      setState(({ opening }) => ({ draft, opening: opening + opened, isKept }));
    }
    return {
      open: (draft: Draft) => store(draft, 1),
      update: (changes: Partial<Draft>) => latest.current && store({ ...latest.current, ...changes }, 0),
    };
  }, []);
  return useMemo(() => ({ ...state, ...actions }), [state, actions]);
}

export type OpenDraft = DraftState & { draft: Draft };

export const DraftContext = createContext<OpenDraft | undefined>(undefined);

export function useDraft(): OpenDraft {
  const open = use(DraftContext);
  if (!open) throw new Error('No draft is open.');
  return open;
}
