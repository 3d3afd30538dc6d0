// The draft that one tab has open, which it keeps in the browser's storage.
import { withEdit, type DraftRevision } from '../../../services/contract/content/draft-edits';
import { hasChanges, type Draft } from './draft';
import { deleteDraft, initialDraft, newRevision, storeDraft, type StoredDraft } from './draft-storage';
import { randomKey } from '../../../services/client/random-key';

/** Storing a long page takes longer than a keystroke may, so changes to its blocks wait for a pause in the typing. */
const STORE_DELAY_MS = 400;
/** Typing without a pause is still stored this often. */
const MAX_STORE_DELAY_MS = 5000;

export interface DraftSnapshot {
  draft: StoredDraft | undefined;
  /** How many drafts have been opened. The editor starts afresh for each. */
  openCount: number;
  /** False when the draft has changes that would not outlive the tab. */
  isStored: boolean;
}

export function createDraftStore() {
  let snapshot: DraftSnapshot = { draft: initialDraft(), openCount: 0, isStored: true };
  /** The open draft's last revision that fitted in local storage. */
  let lastStored = snapshot.draft;
  let sitting = randomKey();
  let delayed: ReturnType<typeof setTimeout> | undefined;
  let delayedSince = 0;
  let notify: (() => void) | undefined;

  function store(draft: StoredDraft, openCount = snapshot.openCount) {
    clearTimeout(delayed);
    delayed = undefined;
    const isStored = storeDraft(draft, lastStored?.key === draft.key ? undefined : lastStored);
    if (isStored) lastStored = draft;
    if (draft === snapshot.draft && openCount === snapshot.openCount && isStored === snapshot.isStored)
      return;
    snapshot = { draft, openCount, isStored };
    notify?.();
  }

  const storeNow = () => snapshot.draft && store(snapshot.draft);
  const storeDelayed = () => delayed && storeNow();

  function storeSoon(draft: StoredDraft) {
    if (!delayed) delayedSince = Date.now();
    clearTimeout(delayed);
    delayed = setTimeout(storeNow, Math.min(STORE_DELAY_MS, delayedSince + MAX_STORE_DELAY_MS - Date.now()));
    snapshot = { ...snapshot, draft };
    notify?.();
  }

  const nextShared = ({ shared }: Draft): DraftRevision => ({
    draftId: shared?.draftId ?? randomKey(),
    edits: withEdit(shared?.edits ?? [], sitting),
  });

  /** Gives the open draft an identity for the mall, if it has none yet, and returns it. */
  function share() {
    const { draft } = snapshot;
    if (draft && !draft.shared) store(newRevision({ ...draft, shared: nextShared(draft) }));
    return snapshot.draft?.shared;
  }

  /** Another tab that has the same draft open removes it with its first change. This tab's copy is still wanted. */
  function restoreIfRemoved({ key, newValue }: StorageEvent) {
    const { draft } = snapshot;
    if (!draft || newValue !== null || !hasChanges(draft)) return;
    if (key === null || key === draft.key) store(draft);
  }

  return {
    getSnapshot: () => snapshot,

    subscribe: (listener: () => void) => {
      notify = listener;
      storeNow();
      const listening = new AbortController();
      window.addEventListener('storage', restoreIfRemoved, listening);
      window.addEventListener('beforeunload', storeDelayed, listening);
      window.addEventListener('pagehide', storeDelayed, listening);
      document.addEventListener('visibilitychange', storeDelayed, listening);
      return () => {
        storeDelayed();
        listening.abort();
      };
    },

    /** The draft that was open stays in storage if it has changes. */
    open: (draft: Draft | StoredDraft) => {
      storeDelayed();
      if (snapshot.draft && !hasChanges(snapshot.draft)) deleteDraft(snapshot.draft);
      sitting = randomKey();
      lastStored = 'key' in draft ? draft : undefined;
      store(lastStored ?? newRevision(draft), snapshot.openCount + 1);
    },

    /** Stores the open draft without delay, such as after room has been made for it. */
    storeNow,

    share,

    /** Like `share`, but a draft without changes gets no identity, since the mall has nothing of it to keep. */
    shareChanges: () => (snapshot.draft && hasChanges(snapshot.draft) ? share() : snapshot.draft?.shared),

    /** Follows the mall, which has made a draft of its own out of this copy. */
    rename: (oldId: string, draftId: string) => {
      const { draft } = snapshot;
      if (draft?.shared?.draftId === oldId)
        store(newRevision({ ...draft, shared: { ...draft.shared, draftId } }));
    },

    updaterFor: (openCount: number) => (changes: Partial<Draft>) => {
      const { draft } = snapshot;
      if (!draft || openCount !== snapshot.openCount) return;
      const isOnlyBlocks = Object.keys(changes).length === 1 && 'json' in changes;
      if (isOnlyBlocks && changes.json === draft.json) return;

      const changed = { ...draft, ...changes };
      const shared = changed.shared || hasChanges(changed) ? nextShared(changed) : undefined;
      (isOnlyBlocks ? storeSoon : store)(newRevision({ ...changed, shared }));
    },
  };
}

export type DraftStore = ReturnType<typeof createDraftStore>;
