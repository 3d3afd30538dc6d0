// The searches that found nothing, at the staff desk.
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { date, int, nothing, object, page, text } from '../wire';

const failedSearch = object({
  searchId: int,
  text,
  /** What was searched for instead. Blank if the buyer was shown nothing. */
  correction: text,
  marketName: text,
  /** One person's repeats within half an hour count once. */
  searches: int,
  lastTime: date,
});

/** The most frequent first. `corrected` keeps only those that had a correction (1), or had none (0). */
export const getFailedSearches = staffEndpoint(
  'GET',
  '/staff/search/getFailed',
  'catalogue:read',
  { search: param.optional(param.text(100)), corrected: param.optional(param.flag), ...param.paged },
  page(failedSearch),
);

/** Forgets the count. The search is listed again if it fails again. */
export const dismissFailedSearch = staffEndpoint(
  'POST',
  '/staff/search/dismiss',
  'catalogue:write',
  { searchId: param.id },
  nothing,
);
