// The first step of a bulk upload: each file is validated and stored, and no product changes.
import { eq, lt, sql } from 'drizzle-orm';
import { subtle } from 'node:crypto';
import { posix } from 'node:path';
import { Code } from '../../../../contract/codes';
import type { OnProgress } from '../../../../contract/endpoint';
import { extensionOf, isSystemFile, MEDIA_LIMITS, mediaKindOf } from '../../../../contract/staff/media';
import type { SignedInViewer } from '../../../people/accounts/viewer';
import { deleteFiles } from '../../../people/uploads/files';
import { pictureQueue } from '../../../people/uploads/picture-queue';
import { saveUpload } from '../../../people/uploads/save-upload';
import { validateUpload, type ValidUpload } from '../../../people/uploads/validate-upload';
import { db, now, transaction } from '../../../platform/context';
import { DAY, HOUR, later } from '../../../platform/durations';
import { Refusal, refusalIn } from '../../../platform/errors/refusal';
import { spooledPath } from '../../../platform/http/spooled-form';
import type { Job } from '../../../platform/jobs';
import { megabytes } from '../../../platform/spreadsheets/table';
import { mediaUploads } from '../../../schema/catalogue/media';
import { nameKey } from '../model/file-names';
import { withZip, type IncomingFile } from './zip';

const STEP = /ISO-10303-21\s*;/;
/** What the first kilobyte of each CAD format holds. */
const CAD_SIGNATURES: Partial<Record<string, RegExp>> = {
  step: STEP,
  stp: STEP,
  dwg: /^AC\d/,
  dxf: /^AutoCAD Binary DXF|^(?:\xEF\xBB\xBF)?\s*(?:0\s+SECTION|999\s)/,
};

const notWhatItSays = (name: string) =>
  new Refusal(Code.parameterInvalid, 'media.wrongContent', { type: extensionOf(name).toUpperCase() });

/** A CAD file is stored as it is, under a type that browsers only save. */
export function validateCadFile(bytes: Buffer, name: string): ValidUpload {
  const extension = extensionOf(name);
  const signature = CAD_SIGNATURES[extension];
  if (!signature) throw new Refusal(Code.parameterInvalid, 'media.notCad');
  if (!signature.test(bytes.toString('latin1', 0, 1024))) throw notWhatItSays(name);
  return { content: bytes, contentType: 'application/octet-stream', extension };
}

async function validate(bytes: Buffer, name: string): Promise<ValidUpload> {
  const kind = mediaKindOf(name);
  if (kind === 'cad') return validateCadFile(bytes, name);
  // A bulk upload has only one picture in the queue at a time, so it waits instead of being refused.
  const upload = await validateUpload(bytes, pictureQueue.runAccepted).catch((error: unknown) => {
    throw error instanceof Refusal && error.messageKey === 'upload.unsupported' ? notWhatItSays(name) : error;
  });
  if ((upload.extension === 'pdf') !== (kind === 'pdf')) throw notWhatItSays(name);
  return upload;
}

/** The name counts, so that two parts with the same photograph can each be given another. */
async function idOf(name: string, bytes: Buffer): Promise<string> {
  const hashed = await subtle.digest('SHA-256', Buffer.concat([Buffer.from(`${nameKey(name)}/`), bytes]));
  return Buffer.from(hashed).toString('base64url');
}

/** Returns the upload's id. A file that was uploaded before is neither encoded nor stored again. */
async function stage({ path, size, read }: IncomingFile, accountId: number): Promise<string> {
  const name = posix.basename(path);
  if (path.length > MEDIA_LIMITS.pathLength)
    throw new Refusal(Code.parameterInvalid, 'media.longPath', { limit: MEDIA_LIMITS.pathLength });
  if (!mediaKindOf(name)) throw new Refusal(Code.parameterInvalid, 'media.unsupported');
  if (size === 0) throw new Refusal(Code.emptyFile, 'upload.empty');
  if (size > MEDIA_LIMITS.fileBytes)
    throw new Refusal(Code.tooLarge, 'media.fileTooLarge', { megabytes: megabytes(MEDIA_LIMITS.fileBytes) });

  const bytes = await read();
  const id = await idOf(name, bytes);
  const [known] = await db()
    .update(mediaUploads)
    .set({ stagedAt: sql`case when ${mediaUploads.stagedAt} is not null then ${now()}::timestamptz end` })
    .where(eq(mediaUploads.id, id))
    .returning();
  if (known) return id;

  const file = await saveUpload(await validate(bytes, name), accountId);
  const [added] = await db()
    .insert(mediaUploads)
    .values({ id, file, name, stagedAt: now() })
    .onConflictDoNothing()
    .returning();
  // Someone else uploaded the same file meanwhile.
  if (!added) await deleteFiles([file]);
  return id;
}

async function stageAll(incoming: IncomingFile[], viewer: SignedInViewer, onProgress?: OnProgress) {
  const wanted = incoming.filter(({ path }) => !isSystemFile(path));
  const files: { path: string; id?: string; problem?: string }[] = [];
  for (const file of wanted) {
    const path = file.path.normalize().replaceAll(/\p{Cc}/gu, '\uFFFD');
    try {
      files.push({ path, id: await stage({ ...file, path }, viewer.account.id) });
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) throw error;
      files.push({ path, problem: viewer.formatMessage(refusal.messageKey, refusal.values) });
    }
    onProgress?.({ done: files.length, total: wanted.length });
  }
  return { files, systemFiles: incoming.length - wanted.length };
}

/** Stores one file, or each file of a ZIP. A file that is refused does not stop the others. */
export function stageUpload(file: File, viewer: SignedInViewer, onProgress?: OnProgress) {
  const work = (incoming: IncomingFile[]) => stageAll(incoming, viewer, onProgress);
  if (extensionOf(file.name) === 'zip') return withZip(spooledPath(file), work);
  return work([
    { path: file.name, size: file.size, read: async () => Buffer.from(await file.arrayBuffer()) },
  ]);
}

/** Nothing can use such a file: its address was never given out. */
export const removeUnconfirmedMedia: Job = {
  name: 'remove bulk uploads that nobody confirmed',
  everyMs: HOUR,
  run: () =>
    transaction(async () => {
      const expired = await db()
        .delete(mediaUploads)
        .where(lt(mediaUploads.stagedAt, later(now(), -DAY)))
        .returning({ file: mediaUploads.file });
      await deleteFiles(expired.map(({ file }) => file));
    }),
};
