// The pictures and files that staff keep for pages. Needs `Feature.fileLibrary`.
import * as z from 'zod/mini';
import { byLanguage } from '../by-market-or-language';
import { endpoint, staffEndpoint } from '../endpoint';
import * as param from '../params';
import { PICTURE_TYPES } from '../people/files';
import { bool, date, dictionary, int, list, nothing, object, page, text } from '../wire';

const FILE_KINDS = ['picture', 'video', 'document'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** Browsers only save these, and never show them, so they are stored as they are. */
export const ATTACHMENT_EXTENSIONS = 'zip xlsx docx pptx csv dwg dxf step stp iges igs'.split(' ');

/** What the library takes, as a file input's `accept` lists it. */
export const ACCEPTED_FILES: Record<FileKind, string[]> = {
  picture: PICTURE_TYPES,
  video: ['video/mp4', 'video/webm'],
  document: ['pdf', ...ATTACHMENT_EXTENSIONS].map((extension) => `.${extension}`),
};

export const MAX_FILE_TITLE = 255;
const MAX_FILE_DESCRIPTION = 300;
export const MAX_CHECKED_FILES = 2000;

/** What follows `/api/file/` in a file's address. */
const name = param.requiredText(300);

const libraryFile = object({
  name: text,
  url: text,
  kind: z.enum(FILE_KINDS),
  /** At first, the name that the file had on the uploader's computer. */
  title: text,
  descriptions: dictionary(text),
  bytes: int,
  createTime: date,
});
export type LibraryFile = z.output<typeof libraryFile>;

/** Newest first. `search` looks in titles and descriptions. Buyers' uploads are never listed. */
export const getLibraryFiles = staffEndpoint(
  'GET',
  '/staff/library/getFiles',
  'pages:write',
  {
    name: param.optional(name),
    search: param.optional(param.text(MAX_FILE_DESCRIPTION)),
    kind: param.optional(z.enum(FILE_KINDS)),
    ...param.paged,
  },
  page(libraryFile),
);

/** Sent as multipart form data. The file is kept until staff delete it, whether or not anything uses it. */
export const addLibraryFile = staffEndpoint(
  'POST',
  '/staff/library/add',
  'pages:write',
  { file: z.file() },
  libraryFile,
);

/** Changes only the title and the languages that are sent, so two translators do not undo each other's work. */
export const describeLibraryFile = staffEndpoint(
  'POST',
  '/staff/library/save',
  'pages:write',
  {
    name,
    title: z.optional(param.requiredText(MAX_FILE_TITLE)),
    descriptions: z.optional(byLanguage(param.text(MAX_FILE_DESCRIPTION))),
    /** What those fields held when the editing began. If a colleague has changed one, the refusal carries the file. */
    seen: z.optional(
      z.object({ title: z.optional(z.string()), descriptions: z.optional(byLanguage(z.string())) }),
    ),
  },
  libraryFile,
);

const fileUse = object({
  /** In the caller's language, such as "Page: Home (Chile)". */
  place: text,
  /** Only an earlier version of a page has it, which does not stop its deletion. */
  isPast: bool,
});
export type FileUse = z.output<typeof fileUse>;

export const getFileUses = staffEndpoint(
  'GET',
  '/staff/library/getUses',
  'pages:write',
  { name },
  list(fileUse),
);

/** Refused, with the places, while the file is in use. Deleting a file that is already gone succeeds. */
export const deleteLibraryFile = staffEndpoint(
  'POST',
  '/staff/library/delete',
  'pages:write',
  { name },
  nothing,
);

/** Those of the names that the mall has no file for. Anyone could learn as much by fetching each. */
export const getMissingFiles = endpoint(
  'POST',
  '/file/getMissing',
  'anyone',
  { names: z.array(z.string()).check(z.maxLength(MAX_CHECKED_FILES)) },
  list(text),
);
