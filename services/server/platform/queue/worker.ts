// Workers poll, and lock a job by a column. LISTEN and session locks do not pass through PgBouncer, and a
// transaction held open during a delivery would block the embedded database.
import { and, eq, isNull, lte, or, sql } from 'drizzle-orm';
import { currentMall, db, now, withMall, type Mall } from '../context';
import { HOUR, later, MINUTE, SECOND } from '../durations';
import { untilNotBusy } from '../errors/busy';
import { describeError } from '../errors/report-error';
import { prepared } from '../queries/prepared';
import type { Queue } from './queue';
import { queuedJobs, type QueuedJob } from './table';

const POLL_MS = 5 * SECOND;
const LOCK_MS = 5 * MINUTE;

/** The pause after each failed attempt. Together they outlast a weekend. */
const RETRY_DELAYS_MS = [
  ...[0.5, 2, 10, 30].map((minutes) => minutes * MINUTE),
  ...[1, 3, 8, 12, 24, 24].map((hours) => hours * HOUR),
];
const MAX_ATTEMPTS = RETRY_DELAYS_MS.length + 1;

const lockFirstDue = prepared((q) => {
  const [queue, time] = [sql.placeholder('queue'), sql.placeholder('now')];
  const isFree = or(isNull(queuedJobs.lockedUntil), lte(queuedJobs.lockedUntil, time));
  const next = q
    .select({ id: queuedJobs.id })
    .from(queuedJobs)
    .where(and(eq(queuedJobs.queue, queue), lte(queuedJobs.runAt, time), isFree))
    .orderBy(queuedJobs.runAt, queuedJobs.id)
    .limit(1)
    .for('update', { skipLocked: true });
  return q
    .update(queuedJobs)
    .set({ lockedUntil: sql`${sql.placeholder('lockedUntil')}`, attempts: sql`${queuedJobs.attempts} + 1` })
    .where(eq(queuedJobs.id, next))
    .returning();
});

const lockNextJob = async ({ name }: Queue): Promise<QueuedJob | undefined> =>
  (await lockFirstDue({ queue: name, now: now(), lockedUntil: later(now(), LOCK_MS) }))[0];

const deleteJob = prepared((q) => q.delete(queuedJobs).where(eq(queuedJobs.id, sql.placeholder('id'))));

async function recordFailure(queue: Queue, job: QueuedJob, error: unknown): Promise<void> {
  currentMall().reportError(`attempt ${job.attempts} of ${queue.name} job ${job.id}`, error);
  const delay = queue.isPermanent(error) ? undefined : RETRY_DELAYS_MS[job.attempts - 1];
  await db()
    .update(queuedJobs)
    .set({
      runAt: delay === undefined ? null : later(now(), delay),
      lockedUntil: null,
      lastError: describeError(error).replace(/\n\s+at .*/s, ''),
    })
    // If the lock ran out and another process has the job by now, the outcome is for that one to record.
    .where(and(eq(queuedJobs.id, job.id), eq(queuedJobs.attempts, job.attempts)));
}

async function attempt(queue: Queue, job: QueuedJob): Promise<void> {
  try {
    // Attempts are counted when they start, so that a job which kills its process is given up too.
    if (job.attempts > MAX_ATTEMPTS) throw new Error('The server stopped during the last attempt.');
    await queue.run(job.payload);
  } catch (error) {
    return recordFailure(queue, job, error);
  }
  await untilNotBusy(() => deleteJob({ id: job.id }));
}

/** Runs a queue's due jobs one by one, oldest first. Any number of processes may do so at once. */
export async function runDueJobs(queue: Queue, signal?: AbortSignal): Promise<void> {
  for (let job; !signal?.aborted && (job = await lockNextJob(queue));) await attempt(queue, job);
}

/** Works on a queue until `signal` aborts. `wake` ends the current pause, or skips the next one. */
function startWorker(mall: Mall, queue: Queue, signal: AbortSignal) {
  let wake: (() => void) | undefined;
  async function work(): Promise<void> {
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      await withMall(mall, () => untilNotBusy(() => runDueJobs(queue, signal))).catch((error: unknown) =>
        mall.reportError(`the ${queue.name} queue`, error),
      );
      const poll = setTimeout(() => wake?.(), POLL_MS);
      await woken;
      clearTimeout(poll);
    }
  }
  return { finished: work(), wake: () => wake?.() };
}

/**
 * Starts a worker for each queue, so that a slow mail server delays nothing but mail. The returned function
 * stops them, and waits for the jobs under way.
 */
export function startWorkers(mall: Mall, queues: Queue[]): () => Promise<void> {
  const stopping = new AbortController();
  const workers = new Map(queues.map((queue) => [queue.name, startWorker(mall, queue, stopping.signal)]));
  mall.onJobDue = (queueName) => workers.get(queueName)?.wake();
  return async () => {
    stopping.abort();
    for (const { wake } of workers.values()) wake();
    await Promise.all([...workers.values()].map(({ finished }) => finished));
  };
}
