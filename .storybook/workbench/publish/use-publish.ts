import { useCapability } from '../../../services/client';
import { PC_TERMINAL } from '../../../services/contract/content/canvas';
import type { DraftRevision } from '../../../services/contract/content/draft-edits';
import { saveCanvas } from '../../../services/contract/content/publishing';
import { schedulePublishing } from '../../../services/contract/content/schedules';
import { request } from '../../../services/contract/endpoint';
import { Feature } from '../../../services/contract/site/capabilities';
import { contentOf, type Draft, type Origin } from '../draft/draft';
import { placeSchema } from '../draft/place';
import { randomKey } from '../../../services/client/random-key';
import { useDraft } from '../draft/use-draft';
import { statusOf, type DraftStatus } from './draft-status';
import { wireDateOf, type Timing } from './timing-fields';
import { baseParams, useCanvases, useSendAndReload, useStaffFeature } from './use-canvases';

/**
 * A draft that the mall keeps is published with its id as the key. Every copy of the draft then recognises that
 * version as its own, whether a colleague, a schedule or a call whose reply was lost has published it.
 */
const publishKeyOf = (draft: Draft, shared: DraftRevision | undefined) => draft.publishKey ?? shared?.draftId;

export function useDraftStatus(): DraftStatus {
  const { draft } = useDraft();
  const keepsDrafts = useStaffFeature(Feature.pageDrafts).isOffered;
  const publishKey = publishKeyOf(draft, keepsDrafts ? draft.shared : undefined);
  const { data, error } = useCanvases().listing;
  const status = statusOf({ ...draft, publishKey }, data);
  // A list that could not be reloaded may simply be too old to have the page.
  return error && status.conflict === 'deleted' ? { ...status, conflict: undefined } : status;
}

/** The draft as the parameters that publish it over `base`, or where there is no canvas yet. */
function usePageParams() {
  const { name, nameI18n, details, json } = useDraft().draft;
  const { hasVersions } = useCanvases();
  const translatesNames = useCapability(Feature.translatedPageNames);
  const { type, shopId, customId, marketCode } = useDraftStatus().place;
  return (base: Origin | undefined, publishKey: string) => ({
    terminal: PC_TERMINAL,
    type,
    canvasId: base?.canvasId,
    shopId: shopId || undefined,
    customId: customId || undefined,
    name: name.trim(),
    json,
    ...(translatesNames && { nameI18n, details }),
    ...(hasVersions && { marketId: marketCode || undefined, publishKey, ...baseParams(base) }),
  });
}

/** Publishes the draft. The mall refuses if `base` is no longer what it has. */
export function usePublish(): (base: Origin | undefined) => Promise<void> {
  const { draft, store, update } = useDraft();
  const keepsDrafts = useStaffFeature(Feature.pageDrafts).isOffered;
  const { place } = useDraftStatus();
  const paramsOf = usePageParams();
  const change = useSendAndReload();
  const latestRevision = () => store.getSnapshot().draft?.shared;

  return async (base) => {
    // A copy that has not been sent yet may be sent during this call, so the call must name it for the mall to close.
    const shared = keepsDrafts ? store.shareChanges() : undefined;
    const knownKey = publishKeyOf(draft, shared);
    const publishKey = knownKey ?? randomKey();
    // Stored with the draft before it is sent, so that a retry after a reload has it too.
    if (!knownKey) update({ publishKey });

    const sentRevision = latestRevision();
    const saved = await change(request(saveCanvas, { ...paramsOf(base, publishKey), draft: shared }));
    // Other servers do not say what they saved.
    const origin = saved.canvasId ? saved : base;
    // A draft that was edited while the call was on its way keeps its content, and its identity on the mall.
    update({
      origin,
      place: placeSchema.parse(origin ?? place),
      isPlaceAssumed: false,
      publishKey: undefined,
      shared: latestRevision() === sentRevision ? undefined : latestRevision(),
      settled: contentOf(draft),
    });
  };
}

/** Schedules the draft as it is now. It stays a draft until then. */
export function useSchedule() {
  const { draft, store } = useDraft();
  const paramsOf = usePageParams();
  const change = useSendAndReload();

  return async (base: Origin | undefined, { start, end }: Timing): Promise<void> => {
    const shared = store.share();
    if (!shared) return;
    const times = { time: wireDateOf(start), endTime: wireDateOf(end) };
    const page = paramsOf(base, draft.publishKey ?? shared.draftId);
    await change(request(schedulePublishing, { ...page, ...times, draft: shared }));
  };
}
