// Asking staff about the rows of a quick order that cannot be ordered. These calls need `Feature.quickOrder`.
import type * as z from 'zod/mini';
import { endpoint } from './endpoint';
import * as param from './params';
import { entries, rowStatus, takenRows } from './quick-order';
import { date, int, list, nothing, object, page, text } from './wire';

export const MAX_ENQUIRY_TEXT = 2000;

/** Checks the rows again, and sends the unknown and short ones as one enquiry. */
export const sendEnquiry = endpoint(
  'POST',
  '/quickOrder/enquire',
  'signedIn',
  { rows: entries, note: param.optional(param.text(MAX_ENQUIRY_TEXT)) },
  takenRows,
);

const enquiry = object({
  enquiryId: int,
  name: text,
  email: text,
  phone: text,
  workUnit: text,
  note: text,
  lines: list(object({ partNumber: text, number: int, status: rowStatus })),
  answer: text,
  createTime: date,
});
export type Enquiry = z.output<typeof enquiry>;

export const getEnquiries = endpoint(
  'GET',
  '/staff/enquiry/getAll',
  'staff',
  { unanswered: param.optional(param.flag), ...param.paged },
  page(enquiry),
);

/** The buyer gets it in their messages and by mail. An enquiry is answered once. */
export const answerEnquiry = endpoint(
  'POST',
  '/staff/enquiry/answer',
  'staff',
  { enquiryId: param.id, answer: param.requiredText(MAX_ENQUIRY_TEXT) },
  nothing,
);
