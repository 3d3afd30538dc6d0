import * as api from '../../../../contract/staff/catalogue-files';
import { staffPermissionsOf } from '../../../people/accounts/viewer';
import { FORM_OVERHEAD_BYTES, route, type Call } from '../../routing/route';
import { withStaffLog } from '../../routing/staff-action';
import { changesFile } from '../../catalogue-files/import/changes-file';
import { exportFile } from '../../catalogue-files/export/export-file';
import { importFile, type ImportOptions } from '../../catalogue-files/import/import-file';
import { logDetailOf } from '../../catalogue-files/import/report';
import { readCatalogueFile } from '../../catalogue-files/read/read-file';

const WHOLE_FILE = { maxBodyBytes: api.CATALOGUE_LIMITS.bytes + api.LONGEST_SETTLE + FORM_OVERHEAD_BYTES };

type Upload = { file: Blob; market?: string | undefined } & Pick<ImportOptions, 'settle' | 'runId'>;

async function importUpload(call: Call<Upload, 'staff'>, dryRun: boolean) {
  const { file, market, ...options } = call.params;
  // The file is read first, so that no transaction is open meanwhile.
  const parsed = await readCatalogueFile(file, market);
  const { viewer, onProgress } = call;
  const permissions = viewer.scopes ?? staffPermissionsOf(viewer.account);
  const run = () =>
    importFile(parsed, { ...options, dryRun, permissions, language: viewer.language, onProgress });
  return dryRun ? run() : withStaffLog(api.importCatalogue, call, run, logDetailOf);
}

export const catalogueFileRoutes = [
  route(api.checkCatalogue, (call) => importUpload(call, true), WHOLE_FILE),
  route(api.importCatalogue, (call) => importUpload(call, false), WHOLE_FILE),
  route(api.exportCatalogue, async ({ params, onProgress }) => ({
    base64: (await exportFile(params.format, onProgress)).toString('base64'),
  })),
  route(api.getImportChanges, async ({ params, viewer }) => ({
    base64: (await changesFile(params.runId, viewer.language)).toString('base64'),
  })),
];
