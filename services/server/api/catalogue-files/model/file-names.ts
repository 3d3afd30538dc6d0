// The names under which staff upload files, and by which a catalogue file may refer to them.
import { eq } from 'drizzle-orm';
import { fileUrl } from '../../../people/uploads/files';
import { db } from '../../../platform/context';
import { inTexts } from '../../../platform/queries/conditions';
import { mediaNames, mediaUploads } from '../../../schema/catalogue/media';

/** Windows ignores the case of a name, and macOS stores its accents apart. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();

/** Every address has a slash, and no name has. */
export const isFileName = (text: string): boolean => text !== '' && !text.includes('/');

/** The address of each of these names, or of all names, by its key. */
export async function urlsByName(keys?: string[]): Promise<Map<string, string>> {
  const rows = await db()
    .select({ key: mediaNames.key, file: mediaUploads.file })
    .from(mediaNames)
    .innerJoin(mediaUploads, eq(mediaUploads.id, mediaNames.uploadId))
    .where(keys && inTexts(mediaNames.key, keys));
  return new Map(rows.map(({ key, file }) => [key, fileUrl(file)]));
}

/** Looks up the names in a catalogue file, and notes those that have not been uploaded. */
export class FileNames {
  readonly awaited = new Set<string>();

  constructor(private readonly urls: Map<string, string>) {}

  /** Returns the file's address, or the name itself while the file is awaited. */
  resolve(name: string): string {
    const url = this.urls.get(nameKey(name));
    if (!url) this.awaited.add(name);
    return url ?? name;
  }
}
