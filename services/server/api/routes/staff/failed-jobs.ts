import { and, desc, eq, ne, type SQL } from 'drizzle-orm';
import { toWireDate } from '../../../../contract/dates';
import * as api from '../../../../contract/staff/failed-jobs';
import { db, now } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { containsText } from '../../../platform/queries/conditions';
import { pageWindow } from '../../../platform/queries/paging';
import { wakeWorker } from '../../../platform/queue/queue';
import { queuedJobs } from '../../../platform/queue/table';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';

// A job that is only waiting for its time is not for staff to start or discard.
const hasFailed = ne(queuedJobs.lastError, '');

async function retry(wanted?: SQL) {
  const retried = await db()
    .update(queuedJobs)
    .set({ runAt: now(), attempts: 0, lastError: '' })
    .where(and(hasFailed, wanted))
    .returning({ queue: queuedJobs.queue });
  for (const queue of new Set(retried.map((job) => job.queue))) await wakeWorker(queue);
  return retried;
}

export const failedJobRoutes = [
  route(api.getFailedJobs, async ({ params }) => {
    const wanted = and(
      hasFailed,
      params.search ? containsText(queuedJobs.summary, params.search) : undefined,
    );
    const { limit, offset } = pageWindow(params);
    const jobs = await db()
      .select()
      .from(queuedJobs)
      .where(wanted)
      .orderBy(desc(queuedJobs.id))
      .limit(limit)
      .offset(offset);
    return {
      total: await db().$count(queuedJobs, wanted),
      list: jobs.map((job) => ({
        ...job,
        jobId: job.id,
        retryTime: toWireDate(job.runAt),
        createTime: toWireDate(job.createdAt),
      })),
    };
  }),

  staffAction(api.retryJob, async ({ params }) => {
    found((await retry(eq(queuedJobs.id, params.jobId)))[0]);
  }),

  staffAction(api.retryAllJobs, async () => {
    await retry();
  }),

  staffAction(api.discardJob, async ({ params }) => {
    const wanted = and(hasFailed, eq(queuedJobs.id, params.jobId));
    found((await db().delete(queuedJobs).where(wanted).returning())[0]);
  }),
];
