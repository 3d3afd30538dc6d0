import { currentMall, transaction, withMall, type Mall } from './context';
import { isBusy, untilNotBusy } from './errors/busy';
import { Refusal } from './errors/refusal';

/** A periodic job. Several processes may run the same job at once, so it must be safe to repeat. */
export interface Job {
  name: string;
  everyMs: number;
  /** `signal` aborts when the server stops, for a job that takes long. */
  run: (signal?: AbortSignal) => Promise<void>;
}

/**
 * Runs one item of a job in its own transaction, so that one that fails is reported and does not hold up the others.
 * `onRefusal` may deal with a refusal instead. A lock that is taken, as during an import, is no failure: the job is
 * then run again at once.
 */
export async function runJobItem(
  what: string,
  work: () => Promise<void>,
  onRefusal?: (refusal: Refusal) => Promise<void>,
): Promise<void> {
  try {
    await transaction(work);
  } catch (error) {
    if (isBusy(error)) throw error;
    if (onRefusal && error instanceof Refusal) await transaction(() => onRefusal(error));
    else currentMall().reportError(what, error);
  }
}

/**
 * Runs each job now, to catch up on the time that the server was down, and then after each of its pauses.
 * The returned function stops them, and waits for those under way.
 */
export function startJobs(mall: Mall, jobs: Job[]): () => Promise<void> {
  const timers = new Map<Job, NodeJS.Timeout>();
  const runs = new Map<Job, Promise<void>>();
  const stopping = new AbortController();

  async function run(job: Job): Promise<void> {
    const { signal } = stopping;
    const attempt = async () => (signal.aborted ? undefined : withMall(mall, () => job.run(signal)));
    await untilNotBusy(attempt).catch((error: unknown) => mall.reportError(`job “${job.name}”`, error));
    if (!signal.aborted) timers.set(job, setTimeout(start, job.everyMs, job));
  }
  function start(job: Job): void {
    runs.set(job, run(job));
  }

  for (const job of jobs) start(job);
  return async () => {
    stopping.abort();
    for (const timer of timers.values()) clearTimeout(timer);
    await Promise.all(runs.values());
  };
}
