// Pictures, documents and CAD files in bulk. Files are uploaded once, and then checked and placed by their ids.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { int, list, object, page, text } from '../wire';

export const MEDIA_LIMITS = {
  fileBytes: 25 * 2 ** 20,
  zipBytes: 512 * 2 ** 20,
  unpackedBytes: 2048 * 2 ** 20,
  /** In one ZIP, and in one check. */
  files: 5000,
  pathLength: 500,
};

export const MEDIA_EXTENSIONS = {
  picture: ['jpg', 'jpeg', 'png', 'webp', 'gif', 'avif'],
  pdf: ['pdf'],
  cad: ['step', 'stp', 'dwg', 'dxf'],
};
export type MediaKind = keyof typeof MEDIA_EXTENSIONS;

export const extensionOf = (name: string): string => /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export const mediaKindOf = (name: string): MediaKind | undefined =>
  (['picture', 'pdf', 'cad'] as const).find((kind) => MEDIA_EXTENSIONS[kind].includes(extensionOf(name)));

/** What macOS, Windows and Office leave in folders. */
export const isSystemFile = (path: string): boolean =>
  /(?:^|\/)(?:__MACOSX\/|\.DS_Store$|\._|~\$|(?:thumbs\.db|desktop\.ini)$)/i.test(path);

/** Where a product shows a file. `picture` is a variant's own. Each is named like its column in a catalogue file. */
export const MEDIA_PLACES = ['pictures', 'picture', 'drawing', 'datasheets', 'manuals', 'cadFiles'] as const;
export type MediaPlace = (typeof MEDIA_PLACES)[number];

const MEDIA_VERDICTS = [
  'added',
  /** It takes the place of an earlier file. */
  'replaced',
  'unchanged',
  /** No part has its name. It is kept, so that a catalogue file can name it. */
  'unmatched',
  /** Its name fits several parts. It is kept, like an unmatched file. */
  'ambiguous',
  /** Another file of this upload has the same name, and other content. Neither is used. */
  'sameName',
  /** The product has no room for it in that place. */
  'full',
  /** It was uploaded more than a day ago, or has been deleted. */
  'expired',
] as const;
export type MediaVerdict = (typeof MEDIA_VERDICTS)[number];

const usedAt = { productCode: text, partNumber: text, place: z.enum(MEDIA_PLACES) };

/** Sent as multipart form data: one file, or a ZIP. It changes no product. A file has either an id or a problem. */
export const uploadMedia = staffEndpoint(
  'POST',
  '/staff/media/upload',
  'catalogue:write',
  { file: z.file() },
  object({ files: list(object({ path: text, id: text, problem: text })), systemFiles: int }),
);

const uploaded = {
  files: z
    .array(z.object({ path: param.requiredText(MEDIA_LIMITS.pathLength), id: param.requiredText(64) }))
    .check(z.maxLength(MEDIA_LIMITS.files)),
};

const mediaReport = object({
  /** In the order in which they were sent. */
  files: list(
    object({
      path: text,
      verdict: z.enum(MEDIA_VERDICTS),
      /** Where the file goes. For an ambiguous one, where it could go. */
      places: list(object(usedAt)),
    }),
  ),
});
export type PlacedFile = z.output<typeof mediaReport>['files'][number];

/** A dry run of `placeMedia`. */
export const checkMedia = staffEndpoint(
  'POST',
  '/staff/media/check',
  'catalogue:write',
  uploaded,
  mediaReport,
);

export const placeMedia = staffEndpoint(
  'POST',
  '/staff/media/place',
  'catalogue:write',
  uploaded,
  mediaReport,
);

/** The files that catalogue files have named, and that nobody has uploaded yet. */
export const getAwaitedFiles = staffEndpoint(
  'GET',
  '/staff/media/getAwaited',
  'catalogue:read',
  param.paged,
  page(object({ name: text, ...usedAt })),
);

/** Sent as multipart form data: a STEP, DWG or DXF file for a product's form. */
export const uploadCadFile = staffEndpoint(
  'POST',
  '/staff/media/uploadCad',
  'catalogue:write',
  { file: z.file() },
  object({ url: text }),
);
