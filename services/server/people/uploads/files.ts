import { eq } from 'drizzle-orm';
import parseRange from 'range-parser';
import { PICTURE_WIDTHS } from '../../../contract/people/picture-widths';
import { db, now } from '../../platform/context';
import { inTexts } from '../../platform/queries/conditions';
import { files } from '../../schema/people/files';

export const FILE_PATH = '/api/file/';

// Opened by itself, an SVG is a document on the mall's origin: it may draw, and do nothing else.
const FILE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
// Browsers will not play a video inside that sandbox.
const VIDEO_POLICY = "default-src 'none'; media-src 'self'";

export const fileUrl = (name: string): string => FILE_PATH + name;

/** Returns the file's URL. A name that is taken keeps its content. */
export async function saveFile(file: Omit<typeof files.$inferInsert, 'createdAt'>): Promise<string> {
  await db()
    .insert(files)
    .values({ ...file, createdAt: now() })
    .onConflictDoNothing();
  return fileUrl(file.name);
}

export const copyName = (name: string, width: string): string => `${name}@${width}`;

/** Deletes the files with their resized copies. */
export async function deleteFiles(names: string[]): Promise<void> {
  const copies = names.flatMap((name) => PICTURE_WIDTHS.map((width) => copyName(name, String(width))));
  await db()
    .delete(files)
    .where(inTexts(files.name, [...names, ...copies]));
}

async function findFile(name: string) {
  return name.includes('\0') ? undefined : (await db().select().from(files).where(eq(files.name, name)))[0];
}

/** Safari plays a video only from a server that answers ranges. Several ranges at once get the whole file. */
function rangeResponse(
  content: Uint8Array,
  range: string,
  headers: Record<string, string>,
): Response | undefined {
  const size = content.length;
  const ranges = parseRange(size, range, { combine: true });
  // A suffix that is longer than the file means all of it, which the parser takes for a fault.
  if (ranges === -1 && /^bytes=\d/.test(range)) {
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
  }
  const [only, second] = typeof ranges === 'object' && ranges.type === 'bytes' ? ranges : [];
  if (!only || second) return undefined;
  const { start, end } = only;
  return new Response(new Uint8Array(content.subarray(start, end + 1)), {
    status: 206,
    headers: {
      ...headers,
      'Content-Range': `bytes ${start}-${end}/${size}`,
      'Content-Length': String(end + 1 - start),
    },
  });
}

/** Responds with the file's copy of that width if there is one, and otherwise with the original. */
export async function fileResponse(name: string, width?: string, range = ''): Promise<Response | undefined> {
  const file = (width && (await findFile(copyName(name, width)))) || (await findFile(name));
  if (!file) return undefined;
  const headers = {
    'Content-Type': file.contentType,
    'Content-Length': String(file.content.length),
    'Accept-Ranges': 'bytes',
    'Cache-Control': 'public, max-age=31536000, immutable',
    'Content-Security-Policy': file.contentType.startsWith('video/') ? VIDEO_POLICY : FILE_POLICY,
    // Browsers will not show a PDF inside that sandbox.
    ...(file.contentType === 'application/pdf' && { 'Content-Disposition': 'attachment' }),
  };
  return (
    rangeResponse(file.content, range, headers) ?? new Response(new Uint8Array(file.content), { headers })
  );
}
