import { Download, Fan, FileUp, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { useApi } from '../../../services/client';
import { writeCsv } from '../../../services/contract/csv';
import { request } from '../../../services/contract/endpoint';
import { getInstalledPumps, type InstalledPump } from '../../../services/contract/trade/installed-pumps';
import { useRoleAllows } from '../../shared/company/use-membership';
import { row } from '../../shared/layout/rows.css';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { useSaveFile } from '../../shared/spreadsheets/use-save-file';
import { ImportDialog } from './import-dialog';
import { PumpDialog } from './pump-dialog';
import { PumpTable } from './pump-table';

const HEADINGS = [
  'details.pumpTag',
  'myPumps.model',
  'myPumps.site',
  'myPumps.serialNumber',
  'myPumps.materials',
];

/** Writes a file that imports again as it is. The materials are part numbers, which no language changes. */
const pumpsCsv = (pumps: InstalledPump[], t: (key: string) => string) =>
  writeCsv([
    HEADINGS.map((key) => t(key)),
    ...pumps.map(({ tag, productName, site, serialNumber, fitted }) => [
      tag,
      productName,
      site,
      serialNumber,
      fitted.map(({ SKU }) => SKU).join('; '),
    ]),
  ]);

export default function PumpsScreen() {
  const t = useText();
  const saveFile = useSaveFile();
  const mayEdit = useRoleAllows('order');
  const state = useApi(request(getInstalledPumps), { revalidateOnFocus: true });
  const [dialog, setDialog] = useState<'import' | { pump?: InstalledPump }>();
  const close = () => setDialog(undefined);
  const download = (pumps: InstalledPump[]) => saveFile('pumps.csv', pumpsCsv(pumps, t));
  const { data: all = [] } = state;

  const tools = (
    <div className={row}>
      {all.length > 0 && (
        <Button size="sm" variant="ghost" icon={Download} onClick={() => download(all)}>
          {t('quick.export')}
        </Button>
      )}
      {mayEdit && (
        <>
          <Button size="sm" variant="secondary" icon={FileUp} onClick={() => setDialog('import')}>
            {t('myPumps.import')}
          </Button>
          <Button size="sm" variant="secondary" icon={Plus} onClick={() => setDialog({})}>
            {t('myPumps.add')}
          </Button>
        </>
      )}
    </div>
  );
  return (
    <UserCenterPage title={t('shell.account.pumps')} tools={tools}>
      <Loaded state={state}>
        {(pumps) =>
          pumps.length > 0 ? (
            <PumpTable pumps={pumps} onEdit={mayEdit ? (pump) => setDialog({ pump }) : undefined} />
          ) : (
            <StateMessage icon={Fan} title={t('myPumps.empty')}>
              {t('myPumps.empty.detail')}
            </StateMessage>
          )
        }
      </Loaded>
      {dialog === 'import' && <ImportDialog onTemplate={() => download([])} onClose={close} />}
      {typeof dialog === 'object' && <PumpDialog pump={dialog.pump} onClose={close} />}
    </UserCenterPage>
  );
}
