import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Tabs } from '../../../blocks/kit/ui/tabs';
import { useToast } from '../../../blocks/kit/ui/toast';
import { visuallyHidden } from '../../../blocks/kit/theme/text.css';
import type { DocumentError } from '../../../engine';
import { useText } from '../../../i18n';
import { documentErrorText } from '../draft/read-source';
import { useDraft } from '../draft/use-draft';
import { useFileDrop } from '../open/use-file-drop';
import { useOpener } from '../draft/use-opener';
import { PreviewArea } from '../preview/preview-area';
import { ViewContext, WIDTHS, type View } from '../preview/view';
import { ProblemsPanel } from '../problems/problems-panel';
import * as css from './editor.css';
import { Inspector } from './inspector';
import { Outline } from './outline';
import { PageNotices } from './page-notices';
import { Palette } from './palette';
import { TopBar } from './top-bar';
import { useBlockActions, usePageState } from '../block-state/use-block-actions';
import { useNames } from '../block-state/use-names';
import { useClipboardKeys } from './use-clipboard';
import { InspectionContext, useCreateInspection, useInspection } from '../block-state/use-inspection';
import { useShortcuts, type Command } from './use-shortcuts';

function SidePanel() {
  const t = useText();
  const { errors, warnings } = useInspection();
  const { showPanel } = useBlockActions();
  const tab = usePageState(({ panel }) => panel);
  const tabs = [
    { id: 'outline', label: t('editor.tab.outline') },
    { id: 'add', label: t('editor.tab.add') },
    { id: 'problems', label: t('editor.tab.problems'), count: errors + warnings },
  ] as const;
  return (
    <aside aria-label={t('editor.blocks')} className={css.side}>
      <Tabs label={t('editor.blocks')} tabs={tabs} current={tab} onSelect={showPanel} className={css.tabs}>
        {/* Keyed, so that a tab does not open where the last one was scrolled to. */}
        <div key={tab} className={css.tabBody}>
          {tab === 'outline' && <Outline />}
          {tab === 'add' && <Palette />}
          {tab === 'problems' && <ProblemsPanel />}
        </div>
      </Tabs>
    </aside>
  );
}

/** Tells a screen reader where the selected block is, each time that it moves. */
function SelectionStatus() {
  const names = useNames();
  const place = usePageState(
    ({ history, selectedId }) => selectedId && names.place(history.present, selectedId),
  );
  return (
    <p aria-live="polite" className={visuallyHidden}>
      {place}
    </p>
  );
}

function useRefusalToasts() {
  const t = useText();
  const toast = useToast();
  const refusal = usePageState((state) => state.refusal);
  const report = useEffectEvent((error: DocumentError) =>
    toast.error(t('editor.block.refused', { reason: documentErrorText(error, t) })),
  );
  useEffect(() => refusal && report(refusal), [refusal]);
}

/** The editor's layout: the top bar, the side panel, the preview and the inspector. */
export function Workspace() {
  const t = useText();
  const { isStored } = useDraft();
  const inspection = useCreateInspection();
  const actions = useBlockActions();
  const [view, setView] = useState<View>({ width: WIDTHS.desktop, isEditing: true });
  const [frame, setFrame] = useState<Document>();
  const viewInFrame = useMemo(() => ({ ...view, frame }), [view, frame]);

  function showPageSettings() {
    flushSync(() => {
      setView({ ...view, isEditing: true });
      actions.select(undefined);
    });
    document.querySelector<HTMLElement>('[data-page-settings] select')?.focus();
  }

  function run(command: Command) {
    if (command === 'togglePreview') return setView({ ...view, isEditing: !view.isEditing });
    if (command === 'undo' || command === 'redo') return actions[command]();
    const id = view.isEditing ? inspection.selected?.id : undefined;
    if (id === undefined) return;
    if (command === 'duplicate' || command === 'remove') return actions[command](id);
    actions.step(id, command);
  }
  useShortcuts(frame, run);
  useClipboardKeys(frame, view.isEditing);
  useRefusalToasts();
  useFileDrop(frame, useOpener().openFiles);

  return (
    <InspectionContext value={inspection}>
      <ViewContext value={viewInFrame}>
        <div className={css.workspace}>
          <TopBar view={view} onView={setView} onCommand={run} />
          {!isStored && (
            <Callout tone="warning" role="alert" className={css.notice}>
              {t('editor.notKept')}
            </Callout>
          )}
          <PageNotices onShowPageSettings={showPageSettings} />
          <SelectionStatus />
          <div className={css.columns}>
            {view.isEditing && <SidePanel />}
            <PreviewArea onFrame={setFrame} />
            {view.isEditing && <Inspector />}
          </div>
        </div>
      </ViewContext>
    </InspectionContext>
  );
}
