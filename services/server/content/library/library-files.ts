import { and, asc, count, desc, eq, isNotNull, isNull, notLike, or, sql } from 'drizzle-orm';
import { LANGUAGES } from '../../../../i18n/languages';
import { Code } from '../../../contract/codes';
import { toWireDate } from '../../../contract/dates';
import type {
  describeLibraryFile,
  FileKind,
  getLibraryFiles,
  LibraryFile,
} from '../../../contract/content/library';
import type { ParamsOf } from '../../../contract/endpoint';
import { fileUrl } from '../../people/uploads/files';
import { db } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { advisoryLock } from '../../platform/queries/advisory-lock';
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

type Details = ParamsOf<typeof describeLibraryFile>;

function assertAsSeen(file: LibraryFile, { title, descriptions, seen }: Details): void {
  const fields = [
    { was: seen?.title, mine: title, theirs: file.title },
    ...LANGUAGES.map((language) => ({
      was: seen?.descriptions?.[language],
      mine: descriptions?.[language],
      theirs: file.descriptions[language] ?? '',
    })),
  ];
  const lost = fields
    .filter(
      ({ was, mine, theirs }) => was !== undefined && mine !== undefined && theirs !== was && theirs !== mine,
    )
    .map(({ theirs }) => theirs);
  if (lost.length > 0)
    throw new Refusal(Code.staleVersion, 'library.changedMeanwhile', { theirs: lost.join(' / ') }, file);
}

/** Keeps the title and the descriptions that are not given. Call it in a transaction. */
export async function saveFileDetails(details: Details) {
  const { name, title, descriptions = {} } = details;
  await advisoryLock(`library file ${name}`);
  const file = found(await findLibraryFile(name), 'library.gone');
  assertAsSeen(file, details);
  await db()
    .insert(libraryFiles)
    .values({ name, title: title ?? file.title, descriptions })
    .onConflictDoUpdate({
      target: libraryFiles.name,
      set: { title, descriptions: sql`${libraryFiles.descriptions} || excluded.descriptions` },
    });
  return found(await findLibraryFile(name), 'library.gone');
}
