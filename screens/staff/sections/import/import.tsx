import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../blocks/kit/ui/button';
import { SelectField } from '../../../../blocks/kit/forms/field';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { refusal, useMarkets, useRefresh } from '../../../../services/client';
import * as api from '../../../../services/contract/staff/catalogue-files';
import { getClassifyTree, getFirstClassify } from '../../../../services/contract/catalogue/categories';
import { Code } from '../../../../services/contract/codes';
import { request } from '../../../../services/contract/endpoint';
import { MARKET_CODES, type MarketCode } from '../../../../services/contract/people/markets';
import { copyFile } from '../../../shared/uploads/copy-file';
import { SpreadsheetPicker } from '../../../shared/uploads/spreadsheet-picker';
import { stack } from '../../list/list.css';
import { ConfirmRow } from './confirm-row';
import { Conflicts, settleText, type Choices } from './import-conflicts';
import { useDownload } from './import-download';
import { changesAnything, ChangedSinceCheck, Report } from './import-report';
import * as css from './import.css';
import { useLongCall } from './use-long-call';

const LIMITS = { rows: api.CATALOGUE_LIMITS.rows, megabytes: api.CATALOGUE_LIMITS.bytes / 2 ** 20 };

interface Upload {
  file: File;
  market?: MarketCode | undefined;
}

interface Checked {
  upload: Upload;
  /** The choices that the report was made with. */
  settle: string;
  report: api.ImportReport;
}

/** When an import is refused, the error carries a report that says why. */
function reportIn(error: unknown): api.ImportReport | undefined {
  const report = api.importReport.safeParse(
    refusal(error, Code.staleVersion, Code.parameterInvalid)?.errorData,
  ).data;
  return report?.rows ? report : undefined;
}

const needsMarket = (error: unknown) =>
  api.marketWanted.safeParse(refusal(error, Code.parameterInvalid)?.errorData).data?.needsMarket;

function MarketPicker({
  upload,
  busy,
  onPick,
}: {
  upload: Upload;
  busy: boolean;
  onPick: (upload: Upload) => void;
}) {
  const t = useText();
  const markets = useMarkets();
  return (
    <SelectField
      label={t('staff.import.market')}
      disabled={busy}
      value={upload.market ?? ''}
      onChange={({ target }) =>
        onPick({ ...upload, market: MARKET_CODES.find((code) => code === target.value) })
      }
    >
      <option value="" disabled>
        {t('staff.import.undecided')}
      </option>
      {markets.map(({ marketCode, marketName, currency }) => (
        <option key={marketCode} value={marketCode}>{`${marketName} (${currency})`}</option>
      ))}
    </SelectField>
  );
}

function ImportPanel() {
  const t = useText();
  const refresh = useRefresh();
  const { run, fail, busy, status } = useLongCall();
  const [checked, setChecked] = useState<Checked>();
  const [choices, setChoices] = useState<Choices>({});
  const [stopped, setStopped] = useState<api.ImportReport>();
  /** This holds an upload whose price columns name no market. */
  const [uploadWithoutMarket, setUploadWithoutMarket] = useState<Upload>();

  function reset() {
    setUploadWithoutMarket(undefined);
    setChecked(undefined);
    setStopped(undefined);
  }

  async function check(upload: Upload, chosen: Choices) {
    const settle = settleText(chosen);
    setChoices(chosen);
    const call = request(api.checkCatalogue, { ...upload, settle });
    const report = await run(t('staff.import.checking', { name: upload.file.name }), call, (error) => {
      if (needsMarket(error)) setUploadWithoutMarket(upload);
      return undefined;
    });
    if (report) setChecked({ upload, settle, report });
  }

  function checkInMarket(upload: Upload) {
    reset();
    setUploadWithoutMarket(upload);
    void check(upload, {});
  }

  async function pick(picked: File) {
    reset();
    if (picked.size > api.CATALOGUE_LIMITS.bytes) return fail(t('staff.import.tooLarge', LIMITS));
    await check({ file: await copyFile(picked) }, {});
  }

  async function save({ upload, settle, report: { runId } }: Checked) {
    setStopped(undefined);
    const call = request(api.importCatalogue, { ...upload, settle, runId });
    const report = await run(t('staff.import.saving', { name: upload.file.name }), call, reportIn);
    if (!report) return;
    if (report.movedCount > 0) {
      setStopped(report);
      return check(upload, choices);
    }
    setUploadWithoutMarket(undefined);
    setChecked({ upload, settle, report });
    await refresh(getFirstClassify, getClassifyTree);
  }

  const isOpen = checked && !checked.report.saved;
  const hasNewChoices = isOpen && settleText(choices) !== checked.settle;
  const isReady =
    isOpen && !hasNewChoices && checked.report.problemCount === 0 && changesAnything(checked.report);
  return (
    <Panel title={t('staff.import.title')}>
      <div className={stack}>
        <p>{t('staff.import.about')}</p>
        <SpreadsheetPicker
          label={t('staff.import.choose')}
          hint={t('staff.import.limits', LIMITS)}
          busy={busy}
          onPick={(file) => void pick(file).catch(() => fail(t('error.unexpected')))}
        />
        {uploadWithoutMarket && (
          <MarketPicker upload={uploadWithoutMarket} busy={busy} onPick={checkInMarket} />
        )}
        {checked && (
          <>
            <h3 className={css.fileName}>{checked.upload.file.name}</h3>
            {stopped && <ChangedSinceCheck report={stopped} />}
            <Report report={checked.report}>
              {isOpen && checked.report.conflictCount > 0 && (
                <Conflicts
                  report={checked.report}
                  choices={choices}
                  busy={busy}
                  onChoose={setChoices}
                  onApply={(chosen) => void check(checked.upload, chosen)}
                />
              )}
            </Report>
          </>
        )}
        {status}
        {(isReady || hasNewChoices) && (
          <ConfirmRow
            label={t(isReady ? 'staff.import.confirm' : 'staff.import.apply')}
            busy={busy}
            onConfirm={() => void (isReady ? save(checked) : check(checked.upload, choices))}
            onCancel={reset}
          />
        )}
      </div>
    </Panel>
  );
}

function ExportPanel() {
  const t = useText();
  const { download, busy, status } = useDownload();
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
              onClick={() => void download(`catalogue.${format}`, request(api.exportCatalogue, { format }))}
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
