// Each tab gets its own draft back after a reload. A new tab gets the draft that was changed last.
import { draftSchema, type Draft } from './draft';
import { blocksIn } from './entries';

const KEY = 'workbench:draft';
const STORAGES = ['sessionStorage', 'localStorage'] as const;

function readFrom(storage: (typeof STORAGES)[number]): Draft | undefined {
  try {
    const draft = draftSchema.parse(JSON.parse(window[storage].getItem(KEY) ?? ''));
    blocksIn(draft.json);
    return draft;
  } catch {
    return undefined;
  }
}

export const recallDraft = (): Draft | undefined => STORAGES.map(readFrom).find(Boolean);

function writeTo(storage: (typeof STORAGES)[number], draft: Draft): boolean {
  try {
    // Removed first, so that a full storage does not bring an older draft back.
    window[storage].removeItem(KEY);
    window[storage].setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** False if the browser has no room for it. A large draft is tried again at half the size, as a changed one. */
export const keepDraft = (draft: Draft): boolean =>
  STORAGES.map((storage) => writeTo(storage, draft) || writeTo(storage, { ...draft, settled: '' })).includes(
    true,
  );
