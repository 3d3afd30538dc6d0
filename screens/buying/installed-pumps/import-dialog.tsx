import { Download } from 'lucide-react';
import { useState } from 'react';
import { Dialog } from '../../../blocks/kit/forms/dialog';
import { DialogBody } from '../../../blocks/kit/forms/dialog-body';
import { muted } from '../../../blocks/kit/theme/text.css';
import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { refusal, useErrorText, useRefresh, useSend } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import * as api from '../../../services/contract/trade/installed-pumps';
import { row } from '../../shared/layout/rows.css';
import { DataTable } from '../../shared/lists/data-table';
import { copyFile } from '../../shared/uploads/copy-file';
import { SpreadsheetPicker } from '../../shared/uploads/spreadsheet-picker';

const LIMITS = { rows: api.MAX_PUMPS, megabytes: api.PUMP_FILE_LIMITS.bytes / 2 ** 20 };

/** The rows are listed in this order, so those that need the buyer come first. */
const ORDER: api.PumpRowStatus[] = ['invalid', 'changed', 'new', 'unchanged'];

const STATUSES: Record<api.PumpRowStatus, [label: string, tone: Tone]> = {
  invalid: ['myPumps.import.invalid', 'danger'],
  changed: ['myPumps.import.changed', 'warning'],
  new: ['myPumps.import.new', 'success'],
  unchanged: ['myPumps.import.unchanged', 'neutral'],
};

function Verdicts({ rows, notes }: api.PumpImport) {
  const t = useText();
  const groups = ORDER.map((status) => ({
    status,
    own: rows.filter((verdict) => verdict.status === status),
  }));
  const badge = (status: api.PumpRowStatus, count?: number) => (
    <Badge key={status} tone={STATUSES[status][1]}>
      {t(STATUSES[status][0])} {count}
    </Badge>
  );
  return (
    <>
      <p role="status" className={row}>
        {rows.length === 0 && t('quick.noRows')}
        {groups.map(({ status, own }) => own.length > 0 && badge(status, own.length))}
      </p>
      {notes.length > 0 && <Callout>{notes.join('. ')}</Callout>}
      <DataTable
        label={t('myPumps.import')}
        rows={groups.flatMap(({ own }) => own)}
        keyOf={(verdict) => verdict.row}
        columns={[
          { heading: t('quick.row'), kind: 'control', cell: (verdict) => verdict.row },
          { heading: t('details.pumpTag'), kind: 'main', cell: ({ tag }) => <strong>{tag}</strong> },
          { heading: t('quick.status'), kind: 'control', cell: ({ status }) => badge(status) },
          { heading: t('myPumps.import.details'), cell: ({ message }) => message },
        ]}
      />
    </>
  );
}

/** Checks a file of pumps, shows a verdict for each row, and saves the good rows when the buyer agrees. */
export function ImportDialog({ onTemplate, onClose }: { onTemplate: () => void; onClose: () => void }) {
  const t = useText();
  const send = useSend();
  const toast = useToast();
  const refresh = useRefresh();
  const errorText = useErrorText();
  const [checked, setChecked] = useState<api.PumpImport & { file: File }>();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const count = checked?.rows.filter(({ status }) => status === 'new' || status === 'changed').length ?? 0;

  function run(work: () => Promise<void>) {
    setBusy(true);
    setProblem('');
    void work()
      .catch((error: unknown) => setProblem(errorText(error)))
      .finally(() => setBusy(false));
  }

  async function check(picked: File) {
    setChecked(undefined);
    if (picked.size > api.PUMP_FILE_LIMITS.bytes) return setProblem(t('quick.tooLarge', LIMITS));
    const file = await copyFile(picked);
    setChecked({ ...(await send(request(api.importInstalledPumps, { file }))), file });
  }

  async function save({ file, digest }: NonNullable<typeof checked>) {
    try {
      await send(request(api.importInstalledPumps, { file, confirm: digest }));
    } catch (error) {
      if (refusal(error, Code.staleVersion)) await check(file);
      throw error;
    } finally {
      await refresh(api.getInstalledPumps);
    }
    toast.success(t('myPumps.import.done', { count }));
    // The dialog stays open while it lists rows to correct.
    if (checked?.rows.some(({ status }) => status === 'invalid')) await check(file);
    else onClose();
  }

  const action = (
    <Button disabled={count === 0} busy={busy} onClick={() => checked && run(() => save(checked))}>
      {t('myPumps.import.save', { count })}
    </Button>
  );
  return (
    <Dialog title={t('myPumps.import')} size="xl" onClose={onClose}>
      <DialogBody action={action} problem={problem} onCancel={onClose}>
        <SpreadsheetPicker
          label={t('myPumps.import.file')}
          hint={t('quick.upload.hint', LIMITS)}
          busy={busy}
          onPick={(file) => run(() => check(file))}
        />
        {checked ? (
          <Verdicts {...checked} />
        ) : (
          <div className={row}>
            <p className={muted}>{t('myPumps.import.about')}</p>
            <Button size="sm" variant="secondary" icon={Download} onClick={onTemplate}>
              {t('quick.template')}
            </Button>
          </div>
        )}
      </DialogBody>
    </Dialog>
  );
}
