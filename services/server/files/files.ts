import { eq } from 'drizzle-orm';
import { db, now } from '../context';
import { files } from './tables';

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

async function findFile(name: string) {
  return name.includes('\0') ? undefined : (await db().select().from(files).where(eq(files.name, name)))[0];
}

/** The file's copy of that width if it has one, else the file itself. */
export async function fileResponse(name: string, width?: string): Promise<Response | undefined> {
  const file = (width && (await findFile(copyName(name, width)))) || (await findFile(name));
  if (!file) return undefined;
  return new Response(new Uint8Array(file.content), {
    headers: {
      'Content-Type': file.contentType,
      'Cache-Control': 'public, max-age=31536000, immutable',
      'Content-Security-Policy': file.contentType.startsWith('video/') ? VIDEO_POLICY : FILE_POLICY,
      // Browsers will not show a PDF inside that sandbox.
      ...(file.contentType === 'application/pdf' && { 'Content-Disposition': 'attachment' }),
    },
  });
}
