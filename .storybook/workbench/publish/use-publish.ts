import { request } from '../../../services/contract/endpoint';
import { PC_TERMINAL } from '../../../services/contract/canvas';
import { saveCanvas } from '../../../services/contract/publishing';
import { settle } from '../document/draft';
import { canvasAt, isSamePlace, placeSchema } from '../document/place';
import { useDraft } from '../document/use-draft';
import { useCanvases, useChange } from './use-canvases';

/** The draft beside the canvas that is now at its place on the mall. */
export function useStanding() {
  const { place, origin } = useDraft().draft;
  const current = canvasAt(place, useCanvases().canvases);
  const base = origin && isSamePlace(origin, place) ? origin : undefined;
  return {
    current,
    base,
    /** Somebody has published this page since the draft was opened. */
    isStale: Boolean(base && current && current.version > base.version),
  };
}

/** Publishes on top of `baseVersion`. The mall refuses if that is no longer the latest. */
export function usePublish(): (baseVersion: number) => Promise<void> {
  const { draft, update } = useDraft();
  const { hasVersions } = useCanvases();
  const { base } = useStanding();
  const change = useChange();

  return async (baseVersion) => {
    const { type, shopId, customId, marketCode } = draft.place;
    const ids = { canvasId: base?.canvasId, shopId: shopId || undefined, customId: customId || undefined };
    const versioning = hasVersions && { marketId: marketCode || undefined, baseVersion };
    const content = { name: draft.name.trim(), json: draft.json };
    const saved = await change(
      request(saveCanvas, { terminal: PC_TERMINAL, type, ...ids, ...versioning, ...content }),
    );
    // Other servers do not say what they saved.
    const origin = saved.canvasId ? saved : base;
    update(settle({ ...content, origin, place: placeSchema.parse(origin ?? draft.place) }));
  };
}
