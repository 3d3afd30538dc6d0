import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../blocks/kit/button';
import { Panel } from '../../../blocks/kit/panel';
import { useText } from '../../../i18n';
import { useRefresh } from '../../../services/client';
import * as api from '../../../services/contract/catalogue-files';
import { getClassifyTree, getFirstClassify } from '../../../services/contract/categories';
import { request } from '../../../services/contract/endpoint';
import { TablePicker } from '../../spreadsheets/table-picker';
import { useSaveFile } from '../../spreadsheets/use-save-file';
import { stack } from '../list/list.css';
import { changesAnything, Report } from './import-report';
import * as css from './import.css';
import { useLongCall } from './use-long-call';

const LIMITS = { rows: api.CATALOGUE_LIMITS.rows, megabytes: api.CATALOGUE_LIMITS.bytes / 2 ** 20 };

function ImportPanel() {
  const t = useText();
  const refresh = useRefresh();
  const { run, fail, busy, status } = useLongCall();
  const [checked, setChecked] = useState<{ file: File; report: api.ImportReport }>();

  async function check(chosen: File) {
    setChecked(undefined);
    if (chosen.size > api.CATALOGUE_LIMITS.bytes) return fail(t('staff.import.tooLarge', LIMITS));
    // A copy, so that what is imported is what was checked, even if the file is saved again meanwhile.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    const report = await run(
      t('staff.import.checking', { name: file.name }),
      request(api.checkCatalogue, { file }),
    );
    if (report) setChecked({ file, report });
  }

  async function save(file: File) {
    const report = await run(
      t('staff.import.saving', { name: file.name }),
      request(api.importCatalogue, { file }),
    );
    if (!report) return;
    setChecked({ file, report });
    await refresh(getFirstClassify, getClassifyTree);
  }

  const report = checked?.report;
  const isReady = report && !report.saved && report.problemCount === 0 && changesAnything(report);
  return (
    <Panel title={t('staff.import.title')}>
      <div className={stack}>
        <p>{t('staff.import.about')}</p>
        <TablePicker
          label={t('staff.import.choose')}
          hint={t('staff.import.limits', LIMITS)}
          busy={busy}
          onPick={(file) => void check(file).catch(() => fail(t('error.unexpected')))}
        />
        {checked && (
          <>
            <h3 className={css.fileName}>{checked.file.name}</h3>
            <Report report={checked.report} />
          </>
        )}
        {status}
        {isReady && (
          <div className={css.buttons}>
            <Button busy={busy} onClick={() => void save(checked.file)}>
              {t('staff.import.confirm')}
            </Button>
            <Button variant="secondary" disabled={busy} onClick={() => setChecked(undefined)}>
              {t('kit.cancel')}
            </Button>
          </div>
        )}
      </div>
    </Panel>
  );
}

function ExportPanel() {
  const t = useText();
  const saveFile = useSaveFile();
  const { run, busy, status } = useLongCall();

  async function download(format: api.TableFormat) {
    const reply = await run(t('staff.export.running'), request(api.exportCatalogue, { format }));
    if (!reply) return;
    const bytes = atob(reply.base64);
    saveFile(
      `catalogue.${format}`,
      new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index)),
    );
  }

  return (
    <Panel title={t('staff.export.title')}>
      <div className={stack}>
        <p>{t('staff.export.about')}</p>
        <div className={css.buttons}>
          {api.TABLE_FORMATS.map((format) => (
            <Button
              key={format}
              variant="secondary"
              icon={Download}
              disabled={busy}
              onClick={() => void download(format)}
            >
              {t('staff.export.as', { format: format.toUpperCase() })}
            </Button>
          ))}
        </div>
        {status}
      </div>
    </Panel>
  );
}

export default function ImportAndExport() {
  return (
    <>
      <ImportPanel />
      <ExportPanel />
    </>
  );
}
