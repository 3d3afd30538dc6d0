import { Download } from 'lucide-react';
import { useState } from 'react';
import { SelectField } from '../../../../blocks/kit/forms/field';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { useMarkets } from '../../../../services/client';
import { writeCsv } from '../../../../services/contract/csv';
import { request } from '../../../../services/contract/endpoint';
import { MARKET_CODES, type MarketCode } from '../../../../services/contract/people/markets';
import * as api from '../../../../services/contract/staff/customer-import';
import { useSaveFile } from '../../../shared/spreadsheets/use-save-file';
import { copyFile } from '../../../shared/uploads/copy-file';
import { SpreadsheetPicker } from '../../../shared/uploads/spreadsheet-picker';
import { CellText, Facts, StatusBadge, type Status } from '../../list/cells';
import { stack } from '../../list/list.css';
import { ConfirmRow } from './confirm-row';
import { useLongCall } from './use-long-call';
import { VerdictTable } from './verdict-table';

const LIMITS = { rows: api.CUSTOMER_LIMITS.rows, megabytes: api.CUSTOMER_LIMITS.bytes / 2 ** 20 };

const STATUSES: Record<api.CustomerVerdict, Status> = {
  refused: ['staff.media.refused', 'danger'],
  joined: ['staff.customers.joined', 'accent'],
  invited: ['staff.customers.invited', 'success'],
  unchanged: ['staff.customers.unchanged', 'neutral'],
};

interface Upload {
  file: File;
  market: MarketCode | undefined;
}

function Report({
  report,
  counts,
}: {
  report: api.CustomerReport;
  counts: Record<'invited' | 'joined', number>;
}) {
  const t = useText();
  const { saved, notes, rows, newCompanies } = report;
  const pending = counts.invited + counts.joined > 0 ? 'staff.customers.ready' : 'staff.import.noChange';
  return (
    <>
      <Callout role="status" tone={saved ? 'success' : 'accent'}>
        {t(saved ? 'staff.customers.saved' : pending, { ...counts, newCompanies })}
      </Callout>
      {notes.map((note) => (
        <Callout key={note} tone="warning">
          {note}
        </Callout>
      ))}
      <VerdictTable
        // Rows with a remark come first, so that none is hidden in a long list.
        rows={rows.toSorted((a, b) => Math.sign(b.remarks.length) - Math.sign(a.remarks.length))}
        statuses={STATUSES}
        columns={{
          'staff.import.row': ({ row }) => row,
          'staff.buyer': ({ name, email, company }) => (
            <CellText main={email} notes={[[name, company].filter(Boolean).join(' · ')]} />
          ),
          'staff.media.verdict': ({ verdict }) => <StatusBadge status={STATUSES[verdict]} />,
          'staff.details': ({ remarks }) => <CellText main={remarks.join('\n') || '—'} />,
        }}
      />
    </>
  );
}

function ImportPanel() {
  const t = useText();
  const markets = useMarkets();
  const { run, fail, busy, status } = useLongCall();
  const [market, setMarket] = useState<MarketCode>();
  const [checked, setChecked] = useState<{ upload: Upload; report: api.CustomerReport }>();

  async function send(upload: Upload, isSaved: boolean) {
    if (!isSaved) setChecked(undefined);
    const label = t(isSaved ? 'staff.import.saving' : 'staff.import.checking', { name: upload.file.name });
    const report = await run(label, request(isSaved ? api.importCustomers : api.checkCustomers, upload));
    if (report) setChecked({ upload, report });
  }

  async function pick(picked: File) {
    setChecked(undefined);
    if (picked.size > api.CUSTOMER_LIMITS.bytes) return fail(t('staff.import.tooLarge', LIMITS));
    await send({ file: await copyFile(picked), market }, false);
  }

  function chooseMarket(code: MarketCode | undefined) {
    setMarket(code);
    if (checked) void send({ ...checked.upload, market: code }, false);
  }

  const countOf = (wanted: api.CustomerVerdict) =>
    checked?.report.rows.filter(({ verdict }) => verdict === wanted).length ?? 0;
  const counts = { invited: countOf('invited'), joined: countOf('joined') };
  return (
    <Panel>
      <div className={stack}>
        <p>{t('staff.customers.about')}</p>
        <SelectField
          label={t('staff.customers.market')}
          disabled={busy}
          value={market ?? ''}
          onChange={({ target }) => chooseMarket(MARKET_CODES.find((code) => code === target.value))}
        >
          <option value="">{t('staff.import.undecided')}</option>
          {markets.map(({ marketCode, marketName, currency }) => (
            <option key={marketCode} value={marketCode}>{`${marketName} (${currency})`}</option>
          ))}
        </SelectField>
        <SpreadsheetPicker
          label={t('staff.customers.choose')}
          hint={t('staff.import.limits', LIMITS)}
          busy={busy}
          onPick={(file) => void pick(file).catch(() => fail(t('error.unexpected')))}
        />
        {checked && <Report report={checked.report} counts={counts} />}
        {status}
        {checked && !checked.report.saved && counts.invited + counts.joined > 0 && (
          <ConfirmRow
            label={t('staff.customers.confirm')}
            busy={busy}
            onConfirm={() => void send(checked.upload, true)}
            onCancel={() => setChecked(undefined)}
          />
        )}
      </div>
    </Panel>
  );
}

export default function CustomerImport() {
  const t = useText();
  const saveFile = useSaveFile();
  const saveTemplate = () => saveFile('customers.csv', writeCsv([t('staff.customers.headings').split(',')]));
  return (
    <>
      <ImportPanel />
      <Panel
        title={t('staff.customers.columns')}
        actions={
          <Button size="sm" variant="secondary" icon={Download} onClick={saveTemplate}>
            {t('staff.customers.template')}
          </Button>
        }
      >
        <Facts
          of={{
            'staff.customers.needed': t('staff.customers.neededAbout'),
            'staff.customers.roles': t('staff.customers.rolesAbout'),
            'staff.customers.others': t('staff.customers.othersAbout'),
          }}
        />
      </Panel>
    </>
  );
}
