import { Code } from '../../../../contract/codes';
import { PUMP_FILE_LIMITS } from '../../../../contract/trade/installed-pumps';
import { digest } from '../../../platform/digest';
import { Refusal } from '../../../platform/errors/refusal';
import { writeRows } from '../../../platform/queries/bulk-write';
import { withThread } from '../../../platform/spreadsheets/on-thread';
import type { Account } from '../../../schema/people/accounts';
import { installedPumps } from '../../../schema/trade/installed-pumps';
import type { SignedInViewer } from '../../../people/accounts/viewer';
import { editShared } from '../../../people/membership/edit-shared';
import { ownerOf } from '../../../people/companies/ownership';
import { pumpsOf } from '../find';
import { assertRoomForPumps } from '../save';
import { parsePumpFile } from './parse-file';
import { url as worker } from './parse-file.worker?thread';
import { checkPumpRows, type PumpVerdict } from './verdicts';

const readFile = withThread(parsePumpFile, worker, PUMP_FILE_LIMITS);

async function saveRows(rows: PumpVerdict[], account: Account): Promise<void> {
  const added = rows.flatMap(({ before, values }) =>
    values && !before ? { ...ownerOf(account), ...values } : [],
  );
  const changed = rows.flatMap(({ status, before, values }) =>
    before && status === 'changed' ? { ...before, ...values } : [],
  );
  await writeRows(installedPumps, added);
  await writeRows(installedPumps, changed, 'id');
}

/** Checks a file, and saves it if `confirm` shows that the buyer has seen what it does now. */
export async function importPumps(file: Blob, confirm: string | undefined, viewer: SignedInViewer) {
  const { table } = await readFile(file, undefined);

  async function check(account: Account) {
    const pumps = await pumpsOf(account);
    const { rows, notes } = await checkPumpRows(table, pumps, viewer);
    assertRoomForPumps(pumps.length + rows.filter(({ status }) => status === 'new').length);
    return {
      rows,
      notes,
      digest: digest(JSON.stringify(rows.map(({ before, values }) => [before, values]))),
    };
  }

  if (!confirm) return check(viewer.account);
  return editShared(viewer.account, async (account) => {
    const checked = await check(account);
    if (checked.digest !== confirm) throw new Refusal(Code.staleVersion, 'pumpFile.changedMeanwhile');
    await saveRows(checked.rows, account);
    return checked;
  });
}
