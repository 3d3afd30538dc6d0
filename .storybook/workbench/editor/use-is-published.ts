import { useDraft } from '../draft/use-draft';
import { useDraftStatus } from '../publish/use-publish';
import { useDraftSync } from '../share/draft-sync';

/** Whether the mall's latest version is this very draft, published by a colleague, a schedule or a call whose reply was lost. */
export function useIsPublished(): boolean {
  const { shared } = useDraft().draft;
  const { current } = useDraftStatus();
  return useDraftSync().isClosed && current?.publishKey === shared?.draftId;
}
