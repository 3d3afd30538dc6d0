import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../blocks/kit/confirm-dialog';
import { Dialog } from '../../../blocks/kit/dialog';
import { fieldStack } from '../../../blocks/kit/field.css';
import { Tabs } from '../../../blocks/kit/tabs';
import { muted } from '../../../blocks/kit/text.css';
import { useToast } from '../../../blocks/kit/toast';
import { useText } from '../../../i18n';
import { ExportButton } from '../document/export-button';
import { draftOf, hasChanges, type Draft } from '../document/draft';
import { HOME } from '../document/place';
import { MallPages } from './mall-pages';
import { NewPage } from './new-page';
import * as css from './open.css';
import { PasteForm } from './paste-form';
import { readFile, type Source } from './read-source';
import { useFileDrop } from './use-file-drop';
import { OpenerContext } from './use-opener';

const WAYS = [
  { id: 'mall', label: 'editor.open.mall' },
  { id: 'paste', label: 'editor.open.paste' },
  { id: 'new', label: 'editor.open.new' },
] as const;

const NO_SOURCE: Source = { name: '', text: '' };

interface OpenerProps {
  draft: Draft | undefined;
  onOpen: (draft: Draft) => void;
  children: ReactNode;
}

/** Every way to get a page into the editor: the first screen, and later a dialog. */
export function Opener({ draft, onOpen, children }: OpenerProps) {
  const t = useText();
  const toast = useToast();
  const [isChoosing, setChoosing] = useState(false);
  const [way, setWay] = useState<(typeof WAYS)[number]['id']>('mall');
  const [source, setSource] = useState(NO_SOURCE);
  const [waiting, setWaiting] = useState<Draft>();

  function replaceWith(next: Draft) {
    onOpen(next);
    setChoosing(false);
    setWay('mall');
    setSource(NO_SOURCE);
  }
  const open = (next: Draft) => (draft && hasChanges(draft) ? setWaiting(next) : replaceWith(next));

  function openSource(given: Source) {
    if (given.document) return open(draftOf(given.document, given.name, HOME));
    setSource(given);
    setWay('paste');
    setChoosing(true);
  }

  const openFile = (file: File) =>
    void readFile(file).then(openSource, () =>
      toast.error(t('editor.source.unreadable', { name: file.name })),
    );
  useFileDrop(document, openFile);

  const choices = (
    <Tabs
      label={t('editor.open.title')}
      tabs={WAYS.map(({ id, label }) => ({ id, label: t(label) }))}
      current={way}
      onSelect={setWay}
      className={css.choices}
    >
      {way === 'mall' && <MallPages />}
      {way === 'paste' && <PasteForm source={source} onChange={setSource} onOpen={openSource} />}
      {way === 'new' && <NewPage />}
    </Tabs>
  );

  return (
    <OpenerContext value={{ draft, open, openFile, showChoices: () => setChoosing(true) }}>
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
