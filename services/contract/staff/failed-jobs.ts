// Mail and other background jobs whose last attempt failed, at the staff desk.
import type * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { date, int, nothing, object, page, text } from '../wire';

const failedJob = object({
  jobId: int,
  queue: text,
  summary: text,
  attempts: int,
  lastError: text,
  /** Blank once the server has given the job up. */
  retryTime: date,
  createTime: date,
});
export type FailedJob = z.output<typeof failedJob>;

export const getFailedJobs = staffEndpoint(
  'GET',
  '/staff/job/getFailed',
  'mall:manage',
  { search: param.optional(param.text(100)), ...param.paged },
  page(failedJob),
);

/** Starts the job's attempts afresh. */
export const retryJob = staffEndpoint(
  'POST',
  '/staff/job/retry',
  'mall:manage',
  { jobId: param.id },
  nothing,
);

export const retryAllJobs = staffEndpoint('POST', '/staff/job/retryAll', 'mall:manage', {}, nothing);

export const discardJob = staffEndpoint(
  'POST',
  '/staff/job/discard',
  'mall:manage',
  { jobId: param.id },
  nothing,
);
