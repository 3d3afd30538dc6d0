import { Download } from 'lucide-react';
import { useState } from 'react';
import { Dialog, DialogActions } from '../../../../blocks/kit/forms/dialog';
import { SelectField, TextField } from '../../../../blocks/kit/forms/field';
import { fieldPair, fieldStack } from '../../../../blocks/kit/forms/field.css';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { useText } from '../../../../i18n';
import { useQuery } from '../../../../services/client';
import type { ApiRequest } from '../../../../services/contract/endpoint';
import { TABLE_FORMATS, type TableFormat } from '../../../../services/contract/staff/catalogue-files';
import type { ExportParams } from '../../../../services/contract/staff/reports';
import { browserOffset } from '../../browser-offset';
import { useDownload } from './import-download';

const LAST_DAY = '9999-12-31';

interface ExportButtonProps {
  /** The file's name, without its extension. */
  name: string;
  /** Pass true if the records have lines, which can each have a row. */
  hasLines?: boolean;
  /** Builds the call. Add the filter of the list's tab. */
  call: (
    params: ExportParams & { search?: string; ifLines: number },
  ) => ApiRequest<{ base64: string; rows: number }>;
}

function ExportDialog({ name, hasLines, call, onClose }: ExportButtonProps & { onClose: () => void }) {
  const t = useText();
  const search = useQuery().text('search');
  const { download, busy, status } = useDownload();
  const [choices, setChoices] = useState({ from: '', to: '', ifLines: 0 });
  const [rows, setRows] = useState<number>();

  async function exportAs(format: TableFormat) {
    setRows(undefined);
    const params = { ...choices, format, search, utcOffset: browserOffset() };
    setRows((await download(`${name}.${format}`, call(params)))?.rows);
  }

  const dayField = (key: 'from' | 'to', label: string) => (
    <TextField
      type="date"
      max={LAST_DAY}
      label={label}
      value={choices[key]}
      onChange={({ target }) => setChoices({ ...choices, [key]: target.value })}
    />
  );
  return (
    <Dialog title={t('staff.exportList')} onClose={onClose}>
      <div className={fieldStack}>
        <p>{search ? t('staff.exportList.aboutSearch', { search }) : t('staff.exportList.about')}</p>
        <div className={fieldPair}>
          {dayField('from', t('staff.exportList.from'))}
          {dayField('to', t('staff.exportList.to'))}
        </div>
        {hasLines && (
          <SelectField
            label={t('staff.exportList.rows')}
            value={choices.ifLines}
            onChange={({ target }) => setChoices({ ...choices, ifLines: Number(target.value) })}
          >
            <option value={0}>{t('staff.exportList.totals')}</option>
            <option value={1}>{t('staff.exportList.lines')}</option>
          </SelectField>
        )}
        {status}
        {rows !== undefined && (
          <Callout role="status" tone={rows > 0 ? 'success' : 'warning'}>
            {t('staff.exportList.done', { rows })}
          </Callout>
        )}
      </div>
      <DialogActions>
        {TABLE_FORMATS.map((format, index) => (
          <Button
            key={format}
            variant={index === 0 ? 'primary' : 'secondary'}
            icon={Download}
            busy={busy}
            onClick={() => void exportAs(format)}
          >
            {t('staff.export.as', { format: format.toUpperCase() })}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}

/** Exports the list that is on screen: all its pages, with its tab and its search. */
export function ExportButton(props: ExportButtonProps) {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" icon={Download} onClick={() => setOpen(true)}>
        {t('staff.exportList')}
      </Button>
      {open && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
