import { and, count, eq, ne, or, sql } from 'drizzle-orm';
import * as api from '../../../../contract/staff/media';
import { fileUrl } from '../../../people/uploads/files';
import { saveUpload } from '../../../people/uploads/save-upload';
import { db } from '../../../platform/context';
import { withSpooledForm } from '../../../platform/http/spooled-form';
import { pageWindow } from '../../../platform/queries/paging';
import { awaitedFiles } from '../../../schema/catalogue/media';
import { pumpDrawings } from '../../../schema/catalogue/parts';
import { products, skus } from '../../../schema/catalogue/products';
import { placeFiles, withMatches } from '../../catalogue-files/media/place-files';
import { stageUpload, validateCadFile } from '../../catalogue-files/media/stage-files';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';
import { withStaffLog } from '../../routing/staff-action';

const MAX_LOGGED_FILES = 200;
const LIST_OF_FILES = { maxBodyBytes: api.MEDIA_LIMITS.files * (api.MEDIA_LIMITS.pathLength + 100) };

/** The log keeps the first of the files that changed a product. */
function logDetailOf(placed: api.PlacedFile[]) {
  const changes = placed.filter(({ verdict }) => verdict === 'added' || verdict === 'replaced');
  return { sent: placed.length, changed: changes.length, files: changes.slice(0, MAX_LOGGED_FILES) };
}

/** A single picture is no longer awaited once staff have set another in the product's form. */
const isStillAwaited = and(
  sql`coalesce(${skus.image}, '') = ''`,
  or(ne(awaitedFiles.place, 'drawing'), sql`coalesce(${pumpDrawings.image}, '') = ''`),
);

const selectAwaited = () =>
  db()
    .select({
      name: awaitedFiles.name,
      place: awaitedFiles.place,
      productCode: products.code,
      partNumber: skus.partNumber,
    })
    .from(awaitedFiles)
    .innerJoin(products, eq(products.id, awaitedFiles.productId))
    .leftJoin(skus, eq(skus.id, awaitedFiles.skuId))
    .leftJoin(pumpDrawings, eq(pumpDrawings.pumpId, awaitedFiles.productId))
    .where(isStillAwaited);

export const mediaRoutes = [
  route(api.uploadMedia, ({ params, viewer, onProgress }) => stageUpload(params.file, viewer, onProgress), {
    maxBodyBytes: api.MEDIA_LIMITS.zipBytes + FORM_OVERHEAD_BYTES,
    withParams: withSpooledForm,
  }),

  route(
    api.checkMedia,
    async ({ params }) => ({ files: await placeFiles(await withMatches(params.files), { dryRun: true }) }),
    LIST_OF_FILES,
  ),

  route(
    api.placeMedia,
    async (call) => {
      const named = await withMatches(call.params.files);
      const place = () => placeFiles(named, { dryRun: false });
      return { files: await withStaffLog(api.placeMedia, call, place, logDetailOf) };
    },
    LIST_OF_FILES,
  ),

  route(api.getAwaitedFiles, async ({ params }) => {
    const { limit, offset } = pageWindow(params);
    const [all] = await db().select({ total: count() }).from(selectAwaited().as('awaited'));
    const list = await selectAwaited().orderBy(awaitedFiles.key, awaitedFiles.id).limit(limit).offset(offset);
    return { total: all?.total, list };
  }),

  route(
    api.uploadCadFile,
    async ({ params: { file }, viewer }) => {
      const upload = validateCadFile(Buffer.from(await file.arrayBuffer()), file.name);
      return { url: fileUrl(await saveUpload(upload, viewer.account.id)) };
    },
    { maxBodyBytes: api.MEDIA_LIMITS.fileBytes + FORM_OVERHEAD_BYTES },
  ),
];
