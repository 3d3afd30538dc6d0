// Enquiries from quick order and from the forms of pages, at the staff desk.
import type * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { enquiryFields, MAX_ENQUIRY_TEXT } from '../trade/enquiries';
import * as param from '../params';
import { int, list, nothing, object, page, text } from '../wire';

/** It has no answers unless the enquiry came through a form. A standard field's label may be empty. */
const form = object({
  page: text,
  title: text,
  language: text,
  answers: list(object({ kind: text, label: text, value: text })),
});

const enquiry = object({
  ...enquiryFields,
  form,
  buyerUserId: int,
  quotationId: int,
  name: text,
  email: text,
  phone: text,
  workUnit: text,
});
export type Enquiry = z.output<typeof enquiry>;

export const getEnquiries = staffEndpoint(
  'GET',
  '/staff/enquiry/getAll',
  'orders:read',
  { unanswered: param.optional(param.flag), ...param.paged },
  page(enquiry),
);

/** A buyer gets it in their messages and by mail, and a form's sender by mail. An enquiry is answered once. */
export const answerEnquiry = staffEndpoint(
  'POST',
  '/staff/enquiry/answer',
  'orders:write',
  { enquiryId: param.id, answer: param.requiredText(MAX_ENQUIRY_TEXT) },
  nothing,
);
