import { DraftContext, useDraftState } from './document/use-draft';
import { Editor } from './editor/editor';
import { Rescue } from './editor/rescue';
import { FallBack } from './fall-back';
import { Opener } from './open/opener';
import { SignInDialog } from './staff/account-button';
import { WorkbenchEnvironment } from './workbench-environment';

/** Where a merchandiser opens, edits, checks and publishes a page. */
export function Workbench() {
  const { draft, ...state } = useDraftState();
  return (
    <WorkbenchEnvironment market={draft?.place.marketCode}>
      <Opener draft={draft} onOpen={state.open}>
        {draft && (
          <DraftContext value={{ ...state, draft }}>
            <FallBack key={state.opening} to={<Rescue />}>
              <Editor />
            </FallBack>
          </DraftContext>
        )}
      </Opener>
      <SignInDialog />
    </WorkbenchEnvironment>
  );
}
