import * as api from '../../contract/catalogue-files';
import { FORM_OVERHEAD_BYTES, route, type Call } from '../http/route';
import { staffAction } from '../staff/staff-action';
import { exportFile } from './export-file';
import { importFile } from './import-file';

const WHOLE_FILE = { maxBodyBytes: api.CATALOGUE_LIMITS.bytes + FORM_OVERHEAD_BYTES };

const importing =
  (dryRun: boolean) =>
  ({ params, viewer: { language }, onProgress }: Call<{ file: Blob }, 'staff'>) =>
    importFile(params.file, { dryRun, language, onProgress });

export const catalogueFileRoutes = [
  route(api.checkCatalogue, importing(true), WHOLE_FILE),
  staffAction(api.importCatalogue, importing(false), WHOLE_FILE),
  route(api.exportCatalogue, async ({ params, onProgress }) => ({
    base64: (await exportFile(params.format, onProgress)).toString('base64'),
  })),
];
