// Asking staff about the rows of a quick order that cannot be ordered. Needs `Feature.quickOrder`.
import { endpoint } from './endpoint';
import * as param from './params';
import { entries, takenRows } from './quick-order';

export const MAX_ENQUIRY_TEXT = 2000;

/** Checks the rows again, and sends the unknown and short ones as one enquiry. */
export const sendEnquiry = endpoint(
  'POST',
  '/quickOrder/enquire',
  'signedIn',
  { rows: entries, note: param.optional(param.text(MAX_ENQUIRY_TEXT)) },
  takenRows,
);
