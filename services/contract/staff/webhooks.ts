// The receivers of the mall's events, and what was sent to them. These calls need `Feature.integrations`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { bool, date, int, list, nothing, object, page, text } from '../wire';
import { deleteEndpoint, listEndpoint, record, saveEndpoint } from './editable';

/** A receiver chooses topics, so it also gets the events that a later release adds to them. */
export const WEBHOOK_TOPICS = [
  'order',
  'payment',
  'shipment',
  'invoice',
  'creditNote',
  'refund',
  'claim',
  'quotation',
  'registration',
  'enquiry',
  'question',
] as const;

const topic = z.literal(WEBHOOK_TOPICS);

export const webhookRecord = record({
  name: text,
  url: text,
  topics: list(topic),
  enabled: bool,
  secret: text,
});
export type WebhookRecord = z.output<typeof webhookRecord>;

export const getWebhooks = listEndpoint('webhook', 'mall:manage', webhookRecord);

export const saveWebhook = saveEndpoint('webhook', 'mall:manage', {
  name: param.requiredText(60),
  url: param.requiredText(2000),
  topics: z.array(topic).check(z.minLength(1), z.maxLength(WEBHOOK_TOPICS.length)),
  enabled: z.boolean(),
});

export const deleteWebhook = deleteEndpoint('webhook', 'mall:manage');

/** For a day, each message is signed with the old secret as well. */
export const renewWebhookSecret = staffEndpoint(
  'POST',
  '/staff/webhook/renewSecret',
  'mall:manage',
  { id: param.id, revision: param.requiredText(50) },
  nothing,
);

/** Sends the event `webhook.test`, whatever the receiver's topics. */
export const testWebhook = staffEndpoint(
  'POST',
  '/staff/webhook/test',
  'mall:manage',
  { id: param.id },
  nothing,
);

const delivery = object({
  deliveryId: int,
  receiver: text,
  /** The header `webhook-id`. It is the same in every attempt. */
  messageId: text,
  type: text,
  body: text,
  status: z.literal(['waiting', 'failed', 'delivered']),
  attempts: int,
  /** The HTTP status of the last attempt, or why it got none. */
  outcome: text,
  createTime: date,
  lastAttemptTime: date,
});
export type WebhookDelivery = z.output<typeof delivery>;

export const getWebhookDeliveries = staffEndpoint(
  'GET',
  '/staff/webhook/getDeliveries',
  'mall:manage',
  { search: param.optional(param.text(100)), ...param.paged },
  page(delivery),
);

export const resendWebhookDelivery = staffEndpoint(
  'POST',
  '/staff/webhook/resend',
  'mall:manage',
  { deliveryId: param.id },
  nothing,
);
