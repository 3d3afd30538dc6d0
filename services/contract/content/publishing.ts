// What staff do to canvases. The first three calls are the protocol's; the rest need `Feature.pageVersions`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { byLanguage } from '../by-market-or-language';
import * as param from '../params';
import { draftRevision } from './draft-edits';
import { bool, date, dictionary, int, list, nothing, object, page, text } from '../wire';
import { pageDetails, storedDetails } from './page-details';

export const MAX_PAGE_NAME = 100;

const canvasId = param.id;
/** The version that a change is based on; 0 for "there was no canvas". If it is not the latest, the change is refused. */
const baseVersion = param.integer(0, 2 ** 31 - 1);
/** 1 if the canvas was published at `baseVersion`. The change is then refused if it has been unpublished since. */
const basePublished = param.optional(param.flag);
/**
 * A random text that stays the same until a reply arrives. Sending it again after a lost reply makes no second page or
 * version, and the caller's own first attempt does not count as a colleague's change.
 */
const publishKey = param.optional(param.text(100));
/** An id or a code. Left out, it means the default canvas, which serves every market without one of its own. */
const marketId = param.optional(z.union([param.text(20), param.id]));

const versionFields = { version: int, name: text, updateTime: date, updatedBy: text };

const canvasSummary = object({
  ...versionFields,
  canvasId: int,
  type: int,
  shopId: int,
  customId: int,
  /** Empty for a default canvas. */
  marketCode: text,
  published: bool,
  /** The `publishKey` that made the latest version, and the one that made the custom page. */
  publishKey: text,
  creationKey: text,
});
export type CanvasSummary = z.output<typeof canvasSummary>;

export const savedPageFields = {
  canvasId: param.optionalId,
  terminal: param.integer(1, 4),
  type: param.integer(1, 4),
  shopId: param.optionalId,
  customId: param.optionalId,
  marketId,
  name: param.requiredText(MAX_PAGE_NAME),
  /** The name's translations, by language key. Left out, the canvas keeps those that it has. */
  nameI18n: param.optional(byLanguage(param.text(MAX_PAGE_NAME))),
  /** For the page's public address. Left out, the canvas keeps those that it has. */
  details: param.optional(pageDetails),
  json: z.string(),
  baseVersion: param.optional(baseVersion),
  basePublished,
  publishKey,
};

/** A `canvasId` decides the page and the market. A custom page with no id is a new one. */
export const saveCanvas = staffEndpoint(
  'POST',
  '/canvas/saveCanvas',
  'pages:write',
  {
    ...savedPageFields,
    /** The server's draft that this publishes. It is closed, or the call is refused if it has edits that these lack. */
    draft: param.optional(draftRevision),
  },
  canvasSummary,
);

const search = param.optional(param.text(100));

export const getCanvasShops = staffEndpoint(
  'GET',
  '/canvas/getShops',
  'pages:write',
  { search, ...param.paged },
  page(object({ shopId: int, shopName: text, phone: text })),
);

export const getCustomPages = staffEndpoint(
  'POST',
  '/canvas/selectCanvasCustomList',
  'pages:write',
  { search, ...param.paged },
  page(object({ id: int, name: text, createTime: date })),
);

/** Every canvas, unpublished ones too. */
export const listCanvases = staffEndpoint(
  'GET',
  '/canvas/listCanvases',
  'pages:write',
  {},
  list(canvasSummary),
);

/** Newest first. */
export const getVersions = staffEndpoint(
  'GET',
  '/canvas/getVersions',
  'pages:write',
  { canvasId, ...param.paged },
  page(object(versionFields)),
);

/** The latest, unless a version is named. */
export const getVersion = staffEndpoint(
  'GET',
  '/canvas/getVersion',
  'pages:write',
  { canvasId, version: param.optionalId },
  object({ version: int, name: text, nameI18n: dictionary(text), details: storedDetails, json: text }),
);

/** Publishes an earlier version again, as a new one. */
export const restoreVersion = staffEndpoint(
  'POST',
  '/canvas/restoreVersion',
  'pages:write',
  { canvasId, version: param.id, baseVersion, basePublished, publishKey },
  canvasSummary,
);

/** Publishes a canvas in another market too. `baseVersion` is that of the canvas which it replaces there. */
export const copyCanvas = staffEndpoint(
  'POST',
  '/canvas/copyCanvas',
  'pages:write',
  {
    canvasId,
    marketId,
    baseVersion,
    basePublished,
    publishKey,
    /** Like `baseVersion` and `basePublished`, for the canvas that is copied. */
    sourceVersion: param.optional(baseVersion),
    sourcePublished: basePublished,
  },
  canvasSummary,
);

/** Unpublishes a canvas, so buyers no longer get it. Its versions are kept. */
export const unpublishCanvas = staffEndpoint(
  'POST',
  '/canvas/unpublishCanvas',
  'pages:write',
  { canvasId, baseVersion },
  canvasSummary,
);

/**
 * Removes a canvas with all its versions, and a custom page with its last canvas. The default home page cannot be
 * deleted. Deleting a canvas that is already gone succeeds. Needs `Feature.pageDeletion`.
 */
export const deleteCanvas = staffEndpoint(
  'POST',
  '/canvas/deleteCanvas',
  'pages:write',
  {
    canvasId,
    baseVersion,
    /** Without this, deleting is refused while `getUses` lists anything. */
    evenIfUsed: param.optional(param.flag),
  },
  nothing,
);

/** `state` is `published`, `scheduled` or `draft`. */
const pageUse = object({ name: text, marketCode: text, state: text });
export type PageUse = z.output<typeof pageUse>;

/** What embeds a section, or links to a custom page. Needs `Feature.pageSections`. */
export const getUses = staffEndpoint('GET', '/canvas/getUses', 'pages:write', { canvasId }, list(pageUse));
