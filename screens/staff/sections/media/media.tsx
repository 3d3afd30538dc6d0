import { useState, type DragEvent } from 'react';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Pagination, usePage } from '../../../../blocks/kit/ui/pagination';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/media';
import { Table } from '../../../shared/lists/table';
import { FileDrop } from '../../../shared/uploads/file-drop';
import { ProgressBar } from '../../../shared/uploads/progress-bar';
import { useReload } from '../../form/use-reload';
import { Facts } from '../../list/cells';
import { stack } from '../../list/list.css';
import { ConfirmRow } from '../import/confirm-row';
import { useLongCall } from '../import/use-long-call';
import { filesIn, type PickedFile } from './dropped-files';
import { MediaReport, ownerText, PLACE_NAMES, type FileVerdict } from './media-report';
import { useMediaUpload, type Uploaded } from './use-media-upload';

const { files: maxFiles, fileBytes, zipBytes } = api.MEDIA_LIMITS;
const LIMITS = { files: maxFiles, fileMegabytes: fileBytes / 2 ** 20, zipMegabytes: zipBytes / 2 ** 20 };
const ACCEPTED = [...Object.values(api.MEDIA_EXTENSIONS).flat(), 'zip'].map((extension) => `.${extension}`);
const PAGE_SIZE = 20;

interface Checked {
  uploaded: Uploaded;
  verdicts: FileVerdict[];
  isSaved: boolean;
}

const countOf = (verdicts: FileVerdict[], ...wanted: FileVerdict['verdict'][]) =>
  verdicts.filter(({ verdict }) => wanted.includes(verdict)).length;

function UploadPanel() {
  const t = useText();
  const reload = useReload();
  const { upload, stop, progress } = useMediaUpload();
  const { run, fail, busy: isPlacing, status } = useLongCall();
  const [checked, setChecked] = useState<Checked>();
  const busy = isPlacing || progress !== undefined;

  async function place(uploaded: Uploaded, isSaved: boolean) {
    const files = uploaded.files.filter(({ id }) => id);
    if (files.length > maxFiles) return fail(t('staff.media.tooMany', LIMITS));
    const call = request(isSaved ? api.placeMedia : api.checkMedia, { files });
    const reply = await run(t(isSaved ? 'staff.media.saving' : 'staff.media.checking'), call);
    if (!reply) return;
    const refused = uploaded.files
      .filter(({ id }) => !id)
      .map(({ path, problem }): FileVerdict => ({ path, problem, verdict: 'refused', places: [] }));
    setChecked({ uploaded, isSaved, verdicts: [...refused, ...reply.files] });
    if (isSaved) reload();
  }

  async function pick(picked: PickedFile[]) {
    setChecked(undefined);
    fail('');
    if (picked.length > maxFiles) return fail(t('staff.media.tooMany', LIMITS));
    await place(await upload(picked), false);
  }

  function dropFolders(event: DragEvent) {
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some(({ isDirectory }) => isDirectory)) return;
    event.preventDefault();
    if (!busy) filesIn(entries).then(pick, () => fail(t('staff.media.unreadableFolder')));
  }

  const verdicts = checked?.verdicts ?? [];
  const counts = {
    placed: countOf(verdicts, 'added', 'replaced'),
    kept: countOf(verdicts, 'unmatched', 'ambiguous', 'full'),
  };
  const canSave = checked && !checked.isSaved && counts.placed + counts.kept > 0;
  const summary = checked?.isSaved
    ? 'staff.media.saved'
    : canSave
      ? 'staff.media.ready'
      : 'staff.media.nothing';
  return (
    <Panel title={t('staff.media.title')}>
      <div className={stack}>
        <p>{t('staff.media.about')}</p>
        <FileDrop
          multiple
          accept={ACCEPTED.join(',')}
          label={t('staff.media.choose')}
          hint={t('staff.media.limits', LIMITS)}
          busy={busy}
          onDrop={dropFolders}
          onPick={(files) => void pick(files.map((file) => ({ path: file.name, file })))}
        />
        {progress && (
          <>
            <ProgressBar {...progress} />
            <div>
              <Button variant="secondary" onClick={stop}>
                {t('staff.media.stop')}
              </Button>
            </div>
          </>
        )}
        {checked && (
          <>
            <Callout role="status" tone={checked.isSaved ? 'success' : 'accent'}>
              {t(summary, counts)}
            </Callout>
            <MediaReport files={verdicts} />
            {checked.uploaded.systemFiles > 0 && (
              <p className={muted}>{t('staff.media.systemFiles', { count: checked.uploaded.systemFiles })}</p>
            )}
          </>
        )}
        {status}
        {canSave && (
          <ConfirmRow
            label={t('staff.save')}
            busy={busy}
            onConfirm={() => void place(checked.uploaded, true)}
            onCancel={() => setChecked(undefined)}
          />
        )}
      </div>
    </Panel>
  );
}

function AwaitedPanel() {
  const t = useText();
  const { data } = useApi(request(api.getAwaitedFiles, { page: usePage(), pageSize: PAGE_SIZE }));
  if (!data?.total) return null;
  return (
    <Panel title={t('staff.media.awaited', { count: data.total })}>
      <p className={muted}>{t('staff.media.awaitedAbout')}</p>
      <Table
        rows={data.list}
        columns={{
          'staff.media.file': ({ name }) => name,
          'staff.product': ownerText,
          'staff.kind': ({ place }) => t(PLACE_NAMES[place]),
        }}
      />
      <Pagination total={data.total} pageSize={PAGE_SIZE} />
    </Panel>
  );
}

const NAMING_EXAMPLES = {
  'staff.media.naming.cover': 'NH-100.jpg',
  'staff.media.naming.more': 'NH-100_2.jpg\nNH-100 (3).jpg\nNH-100/front.jpg',
  'staff.products.drawing': 'NH-100_drawing.png',
  'staff.products.datasheets': 'NH-100.pdf',
  'staff.products.manuals': 'NH-100_manual.pdf',
  'staff.products.cadFiles': 'NH-100.step\nNH-100.dwg\nNH-100.dxf',
};

export default function Media() {
  const t = useText();
  return (
    <>
      <UploadPanel />
      <AwaitedPanel />
      <Panel title={t('staff.media.naming')}>
        <div className={stack}>
          <p>{t('staff.media.namingAbout')}</p>
          <Facts of={NAMING_EXAMPLES} />
        </div>
      </Panel>
    </>
  );
}
