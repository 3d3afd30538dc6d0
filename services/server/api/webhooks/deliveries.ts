import { and, eq, lt, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { db, now, type EventListener } from '../../platform/context';
import { DAY, later, SECOND } from '../../platform/durations';
import type { Job } from '../../platform/jobs';
import { insertRow } from '../../platform/queries/insert-row';
import { prepared } from '../../platform/queries/prepared';
import { defineQueue } from '../../platform/queue/queue';
import {
  webhookDeliveries,
  webhooks,
  type StoredDelivery,
  type Webhook,
} from '../../schema/people/integrations';
import { AddressRefused } from './address-check';
import { postMessage, TIMEOUT_MS } from './post-message';

const KEPT_DAYS = 30;
const GONE = 410;

/**
 * After a timeout, the receiver's other messages fail at once for this long. One worker sends all messages, so a
 * receiver that hangs would otherwise hold up the others for a timeout per message.
 */
const PAUSE_MS = 20 * SECOND;

class ReceiverOff extends Error {}

const updateWebhook = ({ id }: Webhook, changes: Partial<Webhook>) =>
  db().update(webhooks).set(changes).where(eq(webhooks.id, id));

/** Returns the status with which the receiver accepted the message, and throws otherwise. */
async function attempt(webhook: Webhook, delivery: StoredDelivery): Promise<number> {
  if (!webhook.enabled) throw new ReceiverOff('The receiver is turned off.');
  if (webhook.timedOutAt && later(webhook.timedOutAt, PAUSE_MS) > now()) {
    throw new Error('Not sent, because the receiver had just failed to answer.');
  }
  const status = await postMessage(webhook, delivery).catch(async (error: unknown) => {
    if (!(error instanceof Error) || error.name !== 'AbortError') throw error;
    await updateWebhook(webhook, { timedOutAt: now() });
    throw new Error(`No answer within ${TIMEOUT_MS / SECOND} seconds.`);
  });
  if (status === GONE) {
    await updateWebhook(webhook, { enabled: false });
    throw new ReceiverOff(`HTTP ${GONE}, so the receiver was turned off.`);
  }
  if (status < 200 || status > 299) throw new Error(`HTTP ${status}`);
  return status;
}

/** Node joins the failures of a name's several addresses in an error that has no message of its own. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(causeOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

async function deliver(deliveryId: number): Promise<void> {
  const isThis = eq(webhookDeliveries.id, deliveryId);
  const [row] = await db()
    .select({ delivery: webhookDeliveries, webhook: webhooks })
    .from(webhookDeliveries)
    .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
    .where(isThis);
  // The receiver may have been deleted, or a resend may have succeeded before this retry.
  if (!row || row.delivery.status === 'delivered') return;

  const record = (status: StoredDelivery['status'], outcome: string) =>
    db()
      .update(webhookDeliveries)
      .set({ status, outcome, attempts: sql`${webhookDeliveries.attempts} + 1`, lastAttemptAt: now() })
      .where(isThis);
  const status = await attempt(row.webhook, row.delivery).catch(async (error: unknown) => {
    await record('failed', causeOf(error));
    throw error;
  });
  await record('delivered', `HTTP ${status}`);
}

export const webhookQueue = defineQueue({
  name: 'webhook',
  payload: z.object({ deliveryId: z.number(), receiver: z.string(), type: z.string() }),
  summarise: ({ receiver, type }) => `${receiver}: ${type}`,
  run: ({ deliveryId }) => deliver(deliveryId),
  isPermanent: (error) => error instanceof ReceiverOff || error instanceof AddressRefused,
});

/** Queues an event for one receiver. The body is fixed now, so that every attempt sends the same. */
export async function queueDelivery({ id, name }: Pick<Webhook, 'id' | 'name'>, type: string, data: object) {
  const delivery = await insertRow(webhookDeliveries, {
    webhookId: id,
    messageId: `msg_${randomUUID()}`,
    type,
    body: JSON.stringify({ type, timestamp: now().toISOString(), data }),
    createdAt: now(),
  });
  await webhookQueue.add({ deliveryId: delivery.id, receiver: name, type });
}

// The lock keeps a receiver from being deleted before the delivery's row refers to it, which would fail the order.
const selectReceivers = prepared((q) =>
  q
    .select({ id: webhooks.id, name: webhooks.name })
    .from(webhooks)
    .where(and(eq(webhooks.enabled, true), sql`${sql.placeholder('topic')} = any(${webhooks.topics})`))
    .for('key share'),
);

export const queueWebhooks: EventListener = async ({ type, data }) => {
  for (const receiver of await selectReceivers({ topic: type.split('.')[0] })) {
    await queueDelivery(receiver, type, data);
  }
};

export const removeOldDeliveries: Job = {
  name: 'remove old webhook deliveries',
  everyMs: DAY,
  async run() {
    await db()
      .delete(webhookDeliveries)
      .where(
        and(
          eq(webhookDeliveries.status, 'delivered'),
          lt(webhookDeliveries.createdAt, later(now(), -KEPT_DAYS * DAY)),
        ),
      );
  },
};
