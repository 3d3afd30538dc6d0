import {
  Eye,
  FolderOpen,
  History as HistoryIcon,
  Monitor,
  Pencil,
  Redo2,
  Send,
  Share2,
  Smartphone,
  Tablet,
  Undo2,
} from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { oneLine } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { ExportButton } from '../draft/export-button';
import { hasChanges } from '../draft/draft';
import { useDraft } from '../draft/use-draft';
import { row, tools } from '../ui/layout.css';
import { useOpener } from '../draft/use-opener';
import { WIDTHS, type View } from '../preview/view';
import { PublishDialog } from './publish-dialog';
import { usePlaceNames } from '../publish/use-place-names';
import { useDraftStatus } from '../publish/use-publish';
import { useSchedulesOf } from '../publish/use-schedules';
import { PreviewLinkDialog } from '../share/preview-link-dialog';
import { SaveState } from '../share/save-state';
import { VersionsDialog } from '../publish/versions-dialog';
import { SegmentedControl } from '../ui/segmented-control';
import { LibraryButton } from '../library/library-button';
import { AccountButton } from '../staff/account-button';
import * as css from './editor.css';
import { useBlockActions, usePageState } from '../block-state/use-block-actions';
import { useIsPublished } from './use-is-published';
import type { Command } from './use-shortcuts';

const CONFLICT_LABELS = {
  newerVersion: 'editor.status.stale',
  unpublished: 'editor.status.unpublished',
  deleted: 'editor.status.deleted',
};

function Status() {
  const t = useText();
  const { draft } = useDraft();
  const { place, base, current, conflict } = useDraftStatus();
  const { own } = useSchedulesOf(place, draft.shared?.draftId);
  const isPublishedDraft = useIsPublished();
  if (own && !own.failure) return <Badge tone="accent">{t('editor.status.scheduled')}</Badge>;
  if (conflict) return <Badge tone="danger">{t(CONFLICT_LABELS[conflict])}</Badge>;
  if (!base) return <Badge>{t('editor.status.draft')}</Badge>;
  if (hasChanges(draft) && !isPublishedDraft)
    return <Badge tone="warning">{t('editor.status.changed')}</Badge>;
  if (current?.published === false) return <Badge tone="warning">{t('editor.status.unpublished')}</Badge>;
  return <Badge tone="success">{t('editor.status.published')}</Badge>;
}

interface TopBarProps {
  view: View;
  onView: (view: View) => void;
  onCommand: (command: Command) => void;
}

export function TopBar({ view, onView, onCommand }: TopBarProps) {
  const t = useText();
  const names = usePlaceNames();
  const { draft } = useDraft();
  const { current } = useDraftStatus();
  const { select } = useBlockActions();
  const history = usePageState((state) => state.history);
  const { showChoices } = useOpener();
  const [dialog, setDialog] = useState<'publish' | 'versions' | 'share'>();
  const close = () => setDialog(undefined);

  const widths = [
    { value: WIDTHS.desktop, label: t('editor.width.desktop'), icon: Monitor },
    { value: WIDTHS.tablet, label: t('editor.width.tablet'), icon: Tablet },
    { value: WIDTHS.phone, label: t('editor.width.phone'), icon: Smartphone },
  ];
  const modes = [
    { value: true, label: t('editor.mode.edit'), icon: Pencil },
    { value: false, label: t('editor.mode.preview'), icon: Eye },
  ];

  return (
    <header className={css.topBar}>
      <div className={css.identity}>
        <Button variant="secondary" size="sm" icon={FolderOpen} onClick={showChoices}>
          {t('editor.pages')}
        </Button>
        <h1 className={css.pageTitle}>
          <button
            type="button"
            title={t('editor.page.settings')}
            className={css.pageButton}
            onClick={() => select(undefined)}
          >
            <span className={oneLine}>{draft.name || t('editor.page.untitled')}</span>
            <span className={css.caption}>
              {names.kind(draft.place)} · {names.market(draft.place.marketCode)}
            </span>
          </button>
        </h1>
        <span role="status" className={tools}>
          <Status />
        </span>
        <SaveState />
      </div>
      <div className={row}>
        <span className={tools}>
          <IconButton
            size="sm"
            icon={Undo2}
            label={t('editor.undo')}
            disabled={history.past.length === 0}
            onClick={() => onCommand('undo')}
          />
          <IconButton
            size="sm"
            icon={Redo2}
            label={t('editor.redo')}
            disabled={history.future.length === 0}
            onClick={() => onCommand('redo')}
          />
        </span>
        <SegmentedControl
          iconsOnly
          label={t('editor.width')}
          options={widths}
          value={view.width}
          onChange={(width) => onView({ ...view, width })}
        />
        <SegmentedControl
          label={t('editor.mode')}
          options={modes}
          value={view.isEditing}
          onChange={(isEditing) => onView({ ...view, isEditing })}
        />
      </div>
      <div className={css.outputs}>
        <span className={tools}>
          <AccountButton />
          <LibraryButton />
          {current && (
            <IconButton
              size="sm"
              icon={HistoryIcon}
              label={t('editor.versions')}
              onClick={() => setDialog('versions')}
            />
          )}
          <IconButton
            size="sm"
            icon={Share2}
            label={t('editor.share.title')}
            onClick={() => setDialog('share')}
          />
        </span>
        <ExportButton draft={draft} size="sm">
          {t('editor.export')}
        </ExportButton>
        <Button size="sm" icon={Send} onClick={() => setDialog('publish')}>
          {t('editor.publish')}
        </Button>
      </div>
      {dialog === 'publish' && <PublishDialog onClose={close} />}
      {dialog === 'share' && <PreviewLinkDialog onClose={close} />}
      {dialog === 'versions' && current && <VersionsDialog canvas={current} onClose={close} />}
    </header>
  );
}
