// Work that must happen because of a change, but not within its request. A job is a row in the change's own
// transaction, so it exists exactly when the change does.
import type * as z from 'zod/mini';
import { afterCommit, currentMall, now } from '../context';
import { insertRow } from '../queries/insert-row';
import { queuedJobs } from './table';

interface QueueDefinition<Payload> {
  /** Stored with each job, so it must not change. */
  name: string;
  /** A payload is stored as JSON, and may be read by a later release. It must hold no secret. */
  payload: z.ZodMiniType<Payload>;
  /** One line for the staff desk. */
  summarise: (payload: Payload) => string;
  /**
   * Runs outside any transaction, and throws to be retried. It runs again if its process dies before the
   * success is recorded, so it should be safe to repeat.
   */
  run: (payload: Payload) => Promise<void>;
  /** Recognises errors that no retry can fix. */
  isPermanent?: (error: unknown) => boolean;
}

/** A queue as its worker sees it. */
export interface Queue {
  name: string;
  run: (storedPayload: unknown) => Promise<void>;
  isPermanent: (error: unknown) => boolean;
}

export interface TypedQueue<Payload> extends Queue {
  /** Adds a job in the open transaction. It runs after the commit, or at `runAt`. */
  add: (payload: Payload, options?: { runAt?: Date }) => Promise<void>;
}

/** Defines one kind of job. List the queue in its area, so that a worker is started for it. */
export function defineQueue<Payload>(definition: QueueDefinition<Payload>): TypedQueue<Payload> {
  const { name, summarise, isPermanent = () => false } = definition;
  return {
    name,
    isPermanent,
    run: (storedPayload) => definition.run(definition.payload.parse(storedPayload)),
    async add(payload, { runAt = now() } = {}) {
      if (currentMall().discardsJobs) return;
      await insertRow(queuedJobs, {
        queue: name,
        payload,
        summary: summarise(payload),
        runAt,
        createdAt: now(),
      });
      await wakeWorker(name);
    },
  };
}

/** Spares a job the wait for the next poll. */
export const wakeWorker = (queueName: string): Promise<void> =>
  afterCommit(async () => currentMall().onJobDue?.(queueName));
