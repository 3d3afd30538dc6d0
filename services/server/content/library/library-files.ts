import { and, asc, count, desc, eq, isNotNull, isNull, notLike, or, sql } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import type { describeLibraryFile, FileKind, getLibraryFiles } from '../../../contract/content/library';
import type { ParamsOf } from '../../../contract/endpoint';
import { fileUrl } from '../../people/uploads/files';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { containsText, containsTranslation } from '../../platform/queries/conditions';
import { pageWindow } from '../../platform/queries/paging';
import { mediaUploads } from '../../schema/catalogue/media';
import { libraryFiles } from '../../schema/content/library';
import { accounts } from '../../schema/people/accounts';
import { files } from '../../schema/people/files';

const kindOfFile = sql<FileKind>`case split_part(${files.contentType}, '/', 1)
  when 'image' then 'picture' when 'video' then 'video' else 'document' end`;

const titleOfFile = sql<string>`coalesce(${libraryFiles.title}, ${mediaUploads.name}, ${files.name})`;

/** What staff uploaded anywhere, and what came with the mall. Resized copies, and buyers' receipts and photos, are not. */
const isInLibrary = or(
  isNotNull(libraryFiles.name),
  and(isNull(files.uploadedBy), notLike(files.name, '%@%')),
  sql`${files.uploadedBy} in (select ${accounts.id} from ${accounts} where ${eq(accounts.role, 'staff')})`,
);

export async function listLibraryFiles({ name, search, kind, ...paging }: ParamsOf<typeof getLibraryFiles>) {
  const wanted = and(
    isInLibrary,
    isNull(mediaUploads.stagedAt),
    name ? eq(files.name, name) : undefined,
    kind ? eq(kindOfFile, kind) : undefined,
    ...(search?.split(/\s+/) ?? []).map((word) =>
      or(containsText(titleOfFile, word), containsTranslation(libraryFiles.descriptions, word)),
    ),
  );
  const hasDetails = eq(libraryFiles.name, files.name);
  const cameInBulk = eq(mediaUploads.file, files.name);
  const { limit, offset } = pageWindow(paging);
  const rows = await db()
    .select({
      name: files.name,
      kind: kindOfFile,
      title: titleOfFile,
      descriptions: libraryFiles.descriptions,
      bytes: sql<number>`octet_length(${files.content})`,
      createdAt: files.createdAt,
    })
    .from(files)
    .leftJoin(libraryFiles, hasDetails)
    .leftJoin(mediaUploads, cameInBulk)
    .where(wanted)
    // Of files that came at once, those that somebody has described come first.
    .orderBy(desc(files.createdAt), isNull(libraryFiles.name), asc(files.name))
    .limit(limit)
    .offset(offset);
  const [all] = await db()
    .select({ total: count() })
    .from(files)
    .leftJoin(libraryFiles, hasDetails)
    .leftJoin(mediaUploads, cameInBulk)
    .where(wanted);

  const list = rows.map((row) => ({
    ...row,
    url: fileUrl(row.name),
    descriptions: row.descriptions ?? {},
    createTime: toWireDate(row.createdAt),
  }));
  return { total: all?.total ?? 0, list };
}

export const findLibraryFile = async (name: string) => (await listLibraryFiles({ name })).list[0];

/** Keeps the title and the descriptions that are not given. */
export async function saveFileDetails({
  name,
  title,
  descriptions = {},
}: ParamsOf<typeof describeLibraryFile>) {
  const file = found(await findLibraryFile(name), 'library.gone');
  await db()
    .insert(libraryFiles)
    .values({ name, title: title ?? file.title, descriptions })
    .onConflictDoUpdate({
      target: libraryFiles.name,
      set: { title, descriptions: sql`${libraryFiles.descriptions} || excluded.descriptions` },
    });
  return found(await findLibraryFile(name), 'library.gone');
}
