import { useState } from 'react';
import { Checkbox } from '../../../../blocks/kit/forms/choice';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { refusal, useErrorText, useRefresh } from '../../../../services/client';
import { Code } from '../../../../services/contract/codes';
import { request } from '../../../../services/contract/endpoint';
import * as api from '../../../../services/contract/staff/contract-prices';
import type { DateOrder } from '../../../../services/contract/trade/allocations';
import { DateOrderField } from '../../../shared/spreadsheets/date-order-field';
import { copyFile } from '../../../shared/uploads/copy-file';
import { SpreadsheetPicker } from '../../../shared/uploads/spreadsheet-picker';
import { stack } from '../../list/list.css';
import { ConfirmRow } from '../import/confirm-row';
import * as css from '../import/import.css';
import { useLongCall } from '../import/use-long-call';
import { isReadyToImport, Verdicts } from './verdicts';

const LIMITS = { rows: api.CONTRACT_LIMITS.rows, megabytes: api.CONTRACT_LIMITS.bytes / 2 ** 20 };

interface Checked {
  file: File;
  dateOrder: DateOrder | undefined;
  report: api.ContractReport;
}

/** A file is first checked, and imported only once staff have seen what it would do. */
export function ContractImport({ contract }: { contract: api.ContractSummary }) {
  const t = useText();
  const errorText = useErrorText();
  const refresh = useRefresh();
  const { run, fail, busy, status } = useLongCall();
  const [keepOthers, setKeepOthers] = useState(false);
  const [checked, setChecked] = useState<Checked>();
  const [stopped, setStopped] = useState('');
  const { companyId, currency } = contract;

  async function check(file: File, keep: boolean, dateOrder?: DateOrder) {
    setChecked(undefined);
    const call = request(api.checkContract, { companyId, file, dateOrder, keepOthers: Number(keep) });
    const report = await run(t('staff.import.checking', { name: file.name }), call);
    if (report) setChecked({ file, dateOrder, report });
  }

  async function pick(picked: File) {
    setStopped('');
    setChecked(undefined);
    if (picked.size > api.CONTRACT_LIMITS.bytes) return fail(t('staff.import.tooLarge', LIMITS));
    await check(await copyFile(picked), keepOthers);
  }

  async function save({ file, dateOrder, report: seen }: Checked) {
    setStopped('');
    const call = request(api.importContract, {
      companyId,
      file,
      dateOrder,
      keepOthers: Number(keepOthers),
      revision: seen.revision,
    });
    const report = await run(t('staff.import.saving', { name: file.name }), call, (error) => {
      if (!refusal(error, Code.staleVersion)) return undefined;
      setStopped(errorText(error));
      return seen;
    });
    if (!report) return;
    if (report.saved) setChecked({ file, dateOrder, report });
    else await check(file, keepOthers, dateOrder);
    await refresh(api.getContracts, api.getCompanyPrices);
  }

  return (
    <Panel title={t('staff.contracts.import')}>
      <div className={stack}>
        <p>{t('staff.contracts.importAbout', { currency })}</p>
        <SpreadsheetPicker
          label={t('staff.contracts.file')}
          hint={t('staff.import.limits', LIMITS)}
          busy={busy}
          onPick={(file) => void pick(file).catch(() => fail(t('error.unexpected')))}
        />
        <Checkbox
          label={t('staff.contracts.keepOthers')}
          hint={t('staff.contracts.keepOthersHint')}
          checked={keepOthers}
          disabled={busy}
          onChange={({ target }) => {
            setKeepOthers(target.checked);
            if (checked && !checked.report.saved) void check(checked.file, target.checked, checked.dateOrder);
          }}
        />
        {stopped && (
          <Callout tone="warning" role="alert">
            {stopped}
          </Callout>
        )}
        {checked && (
          <>
            <h3 className={css.fileName}>{checked.file.name}</h3>
            {checked.report.doubtfulDate && !checked.report.saved && (
              <DateOrderField
                example={checked.report.doubtfulDate}
                value={checked.dateOrder}
                disabled={busy}
                onChange={(order) => void check(checked.file, keepOthers, order)}
              />
            )}
            <Verdicts report={checked.report} currency={contract} />
          </>
        )}
        {status}
        {checked && isReadyToImport(checked.report) && (
          <ConfirmRow
            label={t('staff.import.confirm')}
            busy={busy}
            onConfirm={() => void save(checked)}
            onCancel={() => setChecked(undefined)}
          />
        )}
      </div>
    </Panel>
  );
}
