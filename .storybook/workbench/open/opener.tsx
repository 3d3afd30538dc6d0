import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../blocks/kit/forms/confirm-dialog';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { fieldStack } from '../../../blocks/kit/forms/field.css';
import { Tabs } from '../../../blocks/kit/ui/tabs';
import { muted } from '../../../blocks/kit/theme/text.css';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { ExportButton } from '../draft/export-button';
import { draftOf, hasChanges, type Draft } from '../draft/draft';
import { HOME } from '../draft/place';
import type { DraftState } from '../draft/use-draft';
import { LocalDraftList, ServerDraftList } from './draft-list';
import { refusalOfType } from './file-types';
import { MallPages } from './mall-pages';
import { NewPage } from './new-page';
import * as css from './open.css';
import { PasteForm } from './paste-form';
import { ScheduleList } from './schedule-list';
import { readFile, type Source } from '../draft/read-source';
import { useDraftSync } from '../share/draft-sync';
import { useFileDrop } from './use-file-drop';
import { OpenerContext } from '../draft/use-opener';

const TABS = [
  { id: 'mall', label: 'editor.open.mall' },
  { id: 'paste', label: 'editor.open.paste' },
  { id: 'new', label: 'editor.open.new' },
] as const;

const NO_SOURCE: Source = { name: '', text: '' };

interface OpenerProps {
  state: DraftState;
  children: ReactNode;
}

/** Opens pages. It shows its choices as the start screen, and in a dialog once a draft is open. */
export function Opener({ state, children }: OpenerProps) {
  const { draft, store } = state;
  const t = useText();
  const toast = useToast();
  const { isSent } = useDraftSync();
  const [isChoosing, setChoosing] = useState(false);
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('mall');
  const [source, setSource] = useState(NO_SOURCE);
  const [waiting, setWaiting] = useState<Draft>();

  function replaceWith(next: Draft) {
    const isNewerCopy = next.shared && next.shared.draftId === draft?.shared?.draftId;
    if (draft && store.getSnapshot().isStored && hasChanges(draft) && !isNewerCopy)
      toast.success(t('editor.drafts.kept'));
    state.open(next);
    setChoosing(false);
    setTab('mall');
    setSource(NO_SOURCE);
  }

  function open(next: Draft) {
    store.storeNow();
    if (store.getSnapshot().isStored || isSent) replaceWith(next);
    else setWaiting(next);
  }

  function showChoices() {
    store.storeNow();
    setChoosing(true);
  }

  function openSource(given: Source) {
    if (given.document) return open({ ...draftOf(given.document, given, HOME), isPlaceAssumed: true });
    setSource(given);
    setTab('paste');
    showChoices();
  }

  function openFiles(files: File[]) {
    const file = files.find(({ type }) => !refusalOfType(type)) ?? files[0];
    if (!file) return;
    const refuse = (key: string) => toast.error(t(key, { name: file.name }));
    const refusal = refusalOfType(file.type);
    if (refusal) return refuse(refusal);
    if (files.length > 1)
      toast.warning(t('editor.source.several', { name: file.name, count: files.length - 1 }));
    void readFile(file).then(openSource, () => refuse('editor.source.unreadable'));
  }
  useFileDrop(document, openFiles);

  const choices = (
    <>
      <LocalDraftList openKey={draft?.key} onDeleted={store.storeNow} />
      <ServerDraftList onResume={() => setChoosing(false)} />
      <ScheduleList />
      <Tabs
        label={t('editor.open.title')}
        tabs={TABS.map(({ id, label }) => ({ id, label: t(label) }))}
        current={tab}
        onSelect={setTab}
        className={css.choices}
      >
        {tab === 'mall' && <MallPages />}
        {tab === 'paste' && <PasteForm source={source} onChange={setSource} onOpen={openSource} />}
        {tab === 'new' && <NewPage />}
      </Tabs>
    </>
  );

  return (
    <OpenerContext value={{ draft, open, openFiles, showChoices }}>
      {children}
      {!draft && (
        <main className={css.start}>
          <div className={css.sheet}>
            <h1 className={css.title}>{t('editor.open.title')}</h1>
            <p className={muted}>{t('editor.open.lead')}</p>
            {choices}
          </div>
        </main>
      )}
      {draft && isChoosing && (
        <Dialog title={t('editor.open.title')} size="lg" onClose={() => setChoosing(false)}>
          {choices}
        </Dialog>
      )}
      {draft && waiting && (
        <ConfirmDialog
          danger
          title={t('editor.discard.title')}
          confirmLabel={t('editor.discard.confirm')}
          onConfirm={() => replaceWith(waiting)}
          onClose={() => setWaiting(undefined)}
        >
          <div className={fieldStack}>
            <p>{t('editor.discard.detail')}</p>
            <ExportButton draft={draft} />
          </div>
        </ConfirmDialog>
      )}
    </OpenerContext>
  );
}
