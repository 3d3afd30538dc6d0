// Reads a ZIP from disk, one file at a time. Its limits are checked against its directory, before anything is unpacked.
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { getFileNameLowLevel, openPromise, validateFileName, type Entry, type ZipFile } from 'yauzl';
import { encodingOf } from '../../../../../i18n/decode-text';
import { Code } from '../../../../contract/codes';
import { isSystemFile, MEDIA_LIMITS } from '../../../../contract/staff/media';
import { sumOf } from '../../../catalogue/totals/shares';
import { invalid, Refusal } from '../../../platform/errors/refusal';
import { megabytes } from '../../../platform/spreadsheets/table';

export interface IncomingFile {
  path: string;
  size: number;
  read: () => Promise<Buffer>;
}

/** Folders are entries too, and macOS adds a second entry for each file. */
const MAX_ENTRIES = 4 * MEDIA_LIMITS.files;
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x70_75;
/** macOS writes UTF-8 without saying so. A Chinese, a Russian and a Western Windows write the others. */
const NAME_ENCODINGS = ['utf-8', 'gb18030', 'cp866', 'cp437'];

const tooManyFiles = () => new Refusal(Code.tooLarge, 'media.tooManyFiles', { limit: MEDIA_LIMITS.files });

const statesEncoding = ({ generalPurposeBitFlag, extraFields }: Entry) =>
  (generalPurposeBitFlag & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);

/** Names that state no encoding are judged together, since one name is too short to tell. */
function nameReader(entries: Entry[]): (entry: Entry) => string {
  const unstated = entries.filter((entry) => !statesEncoding(entry));
  const sample = Buffer.concat(unstated.flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from('\n')]));
  const encoding = encodingOf(sample, NAME_ENCODINGS) ?? 'utf-8';
  // Code page 437 is the format's default, which yauzl reads.
  const decoder = encoding === 'cp437' ? undefined : new TextDecoder(encoding);
  return (entry) =>
    decoder && !statesEncoding(entry)
      ? decoder.decode(entry.fileNameRaw).replaceAll('\\', '/')
      : getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
}

/** yauzl stops a file that outgrows its stated size, and leaves the checksum to its caller. */
async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw invalid('media.encrypted');
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => undefined);
  if (!bytes || crc32(bytes) !== entry.crc32) throw invalid('media.damagedEntry');
  return bytes;
}

async function listFiles(zip: ZipFile): Promise<IncomingFile[]> {
  if (zip.entryCount > MAX_ENTRIES) throw tooManyFiles();
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.fileNameLength > 4 * MEDIA_LIMITS.pathLength)
      throw invalid('media.longPath', { limit: MEDIA_LIMITS.pathLength });
    entries.push(entry);
  }
  const pathOf = nameReader(entries);
  const all = entries.map((entry) => ({
    path: pathOf(entry),
    size: entry.uncompressedSize,
    read: () => unpack(zip, entry),
  }));

  const outside = all.find(({ path }) => validateFileName(path));
  if (outside) throw invalid('media.leavesZip', { path: outside.path.slice(0, 200) });
  const files = all.filter(({ path }) => !path.endsWith('/'));
  if (files.filter(({ path }) => !isSystemFile(path)).length > MEDIA_LIMITS.files) throw tooManyFiles();
  if (sumOf(files, ({ size }) => size) > MEDIA_LIMITS.unpackedBytes) {
    throw new Refusal(Code.tooLarge, 'media.unpacksTooLarge', {
      megabytes: megabytes(MEDIA_LIMITS.unpackedBytes),
    });
  }
  return files;
}

function refuseAsDamaged(error: unknown): never {
  throw error instanceof Refusal ? error : invalid('media.damagedZip');
}

/** The files can be read until `work` ends. */
export async function withZip<Result>(
  path: string,
  work: (files: IncomingFile[]) => Promise<Result>,
): Promise<Result> {
  const zip = await openPromise(path, { decodeStrings: false, autoClose: false }).catch(refuseAsDamaged);
  try {
    return await work(await listFiles(zip).catch(refuseAsDamaged));
  } finally {
    zip.close();
  }
}
