// Drafts that the server keeps for all staff, and the links that show one to a person without an account.
import * as z from 'zod/mini';
import { endpoint, staffEndpoint } from '../endpoint';
import * as param from '../params';
import { bool, date, int, list, nothing, object, text } from '../wire';
import { draftKey, draftRevision } from './draft-edits';

export const MAX_PREVIEW_DAYS = 30;

const draftId = draftKey;

/** Where a draft or a schedule goes. A `customId` of 0 is a page that does not exist yet. */
export const placeFields = { type: int, shopId: int, customId: int, marketCode: text };

export const editsReply = list(object({ sitting: text, count: int }));

const summaryFields = {
  ...placeFields,
  draftId: text,
  edits: editsReply,
  name: text,
  updateTime: date,
  updatedBy: text,
};

/**
 * Stores a draft, whatever its problems. A copy that the server's already includes changes nothing, so the call is safe
 * to repeat. A rival of the server's copy overwrites nothing: it becomes a draft of its own, and the reply has its id.
 */
export const saveDraft = staffEndpoint(
  'POST',
  '/canvas/saveDraft',
  'pages:write',
  {
    ...draftRevision.shape,
    name: z.string().check(z.maxLength(1000)),
    type: param.integer(1, 4),
    shopId: param.optionalId,
    customId: param.optionalId,
    marketCode: param.optional(param.text(20)),
    json: z.string(),
    /** Whatever else the editor keeps with the draft. The server does not read it. */
    settings: z.string().check(z.maxLength(100_000)),
  },
  object({
    draftId: text,
    /** The draft has been published or deleted, with all of these edits. */
    isClosed: bool,
  }),
);

/** Newest first. */
export const listDrafts = staffEndpoint(
  'GET',
  '/canvas/listDrafts',
  'pages:write',
  {},
  list(object(summaryFields)),
);

export const getDraft = staffEndpoint(
  'GET',
  '/canvas/getDraft',
  'pages:write',
  { draftId },
  object({ ...summaryFields, json: text, settings: text }),
);

/** Deletes a draft and its preview links. It is refused if the server's copy has edits that the caller has not seen. */
export const deleteDraft = staffEndpoint(
  'POST',
  '/canvas/deleteDraft',
  'pages:write',
  draftRevision.shape,
  nothing,
);

const previewLink = object({ token: text, expiryTime: date, createdBy: text });
export type PreviewLink = z.output<typeof previewLink>;

export const createPreviewLink = staffEndpoint(
  'POST',
  '/canvas/createPreviewLink',
  'pages:write',
  { draftId, days: param.integer(1, MAX_PREVIEW_DAYS) },
  previewLink,
);

/** The links that still work, newest first. */
export const listPreviewLinks = staffEndpoint(
  'GET',
  '/canvas/listPreviewLinks',
  'pages:write',
  { draftId },
  list(previewLink),
);

const token = param.requiredText(100);

export const revokePreviewLink = staffEndpoint(
  'POST',
  '/canvas/revokePreviewLink',
  'pages:write',
  { token },
  nothing,
);

/** The draft as it was last saved, without prices whoever asks. It is a POST to keep the token out of access logs. */
export const getPreview = endpoint(
  'POST',
  '/canvas/getPreview',
  'anyone',
  { token },
  object({ ...placeFields, name: text, json: text, expiryTime: date }),
);
