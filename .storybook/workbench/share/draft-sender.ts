// Sends this browser's drafts to the mall. Until the mall has one, the browser's storage keeps it.
import { refusal, type Send } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import type { DraftRevision } from '../../../services/contract/content/draft-edits';
import { saveDraft } from '../../../services/contract/content/drafts';
import { request } from '../../../services/contract/endpoint';
import type { Draft } from '../draft/draft';
import { deleteDraft, listDrafts } from '../draft/draft-storage';
import type { DraftStore } from '../draft/draft-store';
import { settingsOf } from './server-draft';

const SEND_DELAY_MS = 1500;
const RETRY_DELAY_MS = 5000;

/** What the mall last said about the open draft. */
export interface Receipt extends DraftRevision {
  isClosed?: boolean;
  error?: unknown;
}

interface SenderEvents {
  onReceipt: (receipt: Receipt) => void;
  /** Someone else had changed the draft `oldId`, so this copy has become a draft of its own. */
  onSplit: (draft: Draft, oldId: string, newId: string) => void;
  /** The mall's list of drafts has changed. */
  onListChange: () => void;
}

/** Sending the same copy again would only be refused again. Any other failure may pass. */
const isFinal = (error: unknown) =>
  refusal(error, Code.tooLarge, Code.parameterInvalid, Code.parameterMissing, Code.forbidden) !== undefined;

export function createDraftSender(store: DraftStore, send: Send, events: SenderEvents) {
  let queue: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let lastSentId: string | undefined;
  /** The `openCount` at which the browser last had no other draft to send. */
  let sweptAt: number | undefined;

  async function sendOne(draft: Draft, shared: DraftRevision) {
    const { name, place, json } = draft;
    const reply = await send(
      request(saveDraft, { ...shared, ...place, name, json, settings: settingsOf(draft) }),
    );
    if (reply.draftId !== shared.draftId) events.onSplit(draft, shared.draftId, reply.draftId);
    return reply;
  }

  async function sendOpen(): Promise<DraftRevision | undefined> {
    const shared = store.shareChanges();
    const { draft } = store.getSnapshot();
    if (!draft || !shared) return undefined;

    const { draftId, isClosed } = await sendOne(draft, shared).catch((error: unknown) => {
      events.onReceipt({ ...shared, error });
      throw error;
    });
    if (draftId !== shared.draftId) store.rename(shared.draftId, draftId);
    events.onReceipt({ ...shared, draftId, isClosed });
    if (draftId !== lastSentId) events.onListChange();
    lastSentId = draftId;
    return { ...shared, draftId };
  }

  /** Drafts that were left with unsent changes. One that the mall refuses stays in the browser's list. */
  async function sendOthers(): Promise<void> {
    const { openCount } = store.getSnapshot();
    if (sweptAt === openCount) return;
    store.storeNow();
    const isOpen = (key: string) => key === store.getSnapshot().draft?.key;
    for (const draft of listDrafts().filter(({ key }) => !isOpen(key))) {
      if (!draft.shared) continue;
      try {
        await sendOne(draft, draft.shared);
        if (!isOpen(draft.key)) deleteDraft(draft);
        events.onListChange();
      } catch (error) {
        if (!isFinal(error)) throw error;
      }
    }
    sweptAt = openCount;
  }

  /** One call at a time, so that a slow connection is not given a second copy of a long page. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch((error: unknown) => isFinal(error) || sendSoon(RETRY_DELAY_MS));
    return result;
  }

  function sendSoon(delay = SEND_DELAY_MS): void {
    if (isStopped) return;
    timer ??= setTimeout(() => {
      // The receipt has the reason for a failure, and `inTurn` tries again.
      inTurn(() => {
        timer = undefined;
        return sendOpen().finally(sendOthers);
      }).catch(() => undefined);
    }, delay);
  }

  return {
    sendSoon,
    /** Saves the open draft on the mall, even one without changes. */
    sendNow: () => {
      store.share();
      return inTurn(sendOpen);
    },
    /** Sends until the returned function is called. */
    start() {
      isStopped = false;
      sendSoon(0);
      return () => {
        isStopped = true;
        clearTimeout(timer);
        timer = undefined;
      };
    },
  };
}
