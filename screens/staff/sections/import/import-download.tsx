import { Download } from 'lucide-react';
import { Button } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { getImportChanges } from '../../../../services/contract/staff/catalogue-files';
import { request, type ApiRequest } from '../../../../services/contract/endpoint';
import { decodeFile, useSaveFile } from '../../../shared/spreadsheets/use-save-file';
import { useLongCall } from './use-long-call';

/** Runs a long call and downloads the file that it returns. */
export function useDownload() {
  const t = useText();
  const saveFile = useSaveFile();
  const { run, busy, status } = useLongCall();

  async function download<Reply extends { base64: string }>(name: string, call: ApiRequest<Reply>) {
    const reply = await run(t('staff.export.running'), call);
    if (reply) saveFile(name, decodeFile(reply));
    return reply;
  }
  return { download, busy, status };
}

export function DownloadChanges({ runId }: { runId: number }) {
  const t = useText();
  const { download, busy, status } = useDownload();
  return (
    <>
      <div>
        <Button
          size="sm"
          variant="secondary"
          icon={Download}
          disabled={busy}
          onClick={() => void download(`changes-${runId}.csv`, request(getImportChanges, { runId }))}
        >
          {t('staff.import.download')}
        </Button>
      </div>
      {status}
    </>
  );
}
