// Publishing and unpublishing at a set time. These calls need `Feature.pageSchedules`.
import type * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { bool, date, int, list, nothing, object, text } from '../wire';
import { draftRevision } from './draft-edits';
import { editsReply, placeFields } from './drafts';
import { savedPageFields } from './publishing';

/** A wire date. */
const time = param.requiredText(19);

const schedule = object({
  ...placeFields,
  scheduleId: int,
  name: text,
  /** False if it unpublishes. */
  publishes: bool,
  time: date,
  /** When the page that it publishes is unpublished again, if ever. */
  endTime: date,
  /** The draft that it publishes, and that draft's edits when it was scheduled. */
  draftId: text,
  edits: editsReply,
  scheduledBy: text,
  /** Why it could not be carried out. It is empty while the schedule waits. */
  failure: text,
});
export type Schedule = z.output<typeof schedule>;

/**
 * Checks a page as `saveCanvas` does, and publishes exactly this content at `time`, over whichever version is there by
 * then. A draft has one schedule, so repeating the call replaces it.
 */
export const schedulePublishing = staffEndpoint(
  'POST',
  '/canvas/schedulePublishing',
  'pages:write',
  { ...savedPageFields, draft: draftRevision, time, endTime: param.optional(time) },
  schedule,
);

/** A canvas has one such schedule, so repeating the call replaces it. */
export const scheduleUnpublishing = staffEndpoint(
  'POST',
  '/canvas/scheduleUnpublishing',
  'pages:write',
  { canvasId: param.id, time },
  schedule,
);

/** Those that wait and those that failed, earliest first. */
export const listSchedules = staffEndpoint('GET', '/canvas/listSchedules', 'pages:write', {}, list(schedule));

/** Removes a schedule that waits or has failed. It is refused if the schedule has been carried out meanwhile. */
export const cancelSchedule = staffEndpoint(
  'POST',
  '/canvas/cancelSchedule',
  'pages:write',
  { scheduleId: param.id },
  nothing,
);
