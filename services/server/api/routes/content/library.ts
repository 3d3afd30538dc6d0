import {
  addLibraryFile,
  deleteLibraryFile,
  describeLibraryFile,
  getFileUses,
  getLibraryFiles,
  getMissingFiles,
} from '../../../../contract/content/library';
import { MAX_UPLOAD_BYTES } from '../../../../contract/people/files';
import { addFile } from '../../../content/library/add-file';
import { assertUnused, usesOf } from '../../../content/library/file-uses';
import { findLibraryFile, listLibraryFiles, saveFileDetails } from '../../../content/library/library-files';
import { deleteFiles } from '../../../people/uploads/files';
import { db } from '../../../platform/context';
import { inTexts } from '../../../platform/queries/conditions';
import { files } from '../../../schema/people/files';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';
import { staffAction, withStaffLog } from '../../routing/staff-action';

export const libraryRoutes = [
  route(getLibraryFiles, ({ params }) => listLibraryFiles(params)),

  // Not a logged action, whose transaction would stay open while the picture is encoded. The file names its uploader.
  route(addLibraryFile, ({ params, viewer }) => addFile(params.file, viewer.account.id), {
    maxBodyBytes: MAX_UPLOAD_BYTES + FORM_OVERHEAD_BYTES,
  }),

  staffAction(describeLibraryFile, ({ params }) => saveFileDetails(params)),

  route(getFileUses, ({ params, viewer }) => usesOf(params.name, viewer)),

  route(deleteLibraryFile, async (call) => {
    const { name } = call.params;
    if (!(await findLibraryFile(name))) return;
    // The search reads every table, so it runs before the transaction opens.
    await assertUnused(name, call.viewer);
    await withStaffLog(deleteLibraryFile, call, () => deleteFiles([name]));
  }),

  route(getMissingFiles, async ({ params: { names } }) => {
    const rows = await db().select({ name: files.name }).from(files).where(inTexts(files.name, names));
    const present = new Set(rows.map(({ name }) => name));
    return names.filter((name) => !present.has(name));
  }),
];
