import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { SCOPES } from '../../../contract/staff/permissions';
import { WEBHOOK_TOPICS } from '../../../contract/staff/webhooks';
import { counter, id, instant, optionalText, requiredInstant } from '../../platform/database/columns';
import { owner } from './accounts';

export const apiKeys = pgTable(
  'api_keys',
  {
    id: id(),
    /** An account of the key's own, which nobody can log in to. It names the key wherever a member would be named. */
    accountId: owner(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    ending: text().notNull(),
    scopes: text({ enum: SCOPES }).array().notNull(),
    createdAt: requiredInstant(),
    lastUsedAt: instant(),
    revokedAt: instant(),
  },
  (table) => [
    uniqueIndex('one_valid_key_per_name')
      .on(table.name)
      .where(sql`${table.revokedAt} is null`),
  ],
);

export const webhooks = pgTable('webhooks', {
  id: id(),
  name: text().notNull(),
  url: text().notNull(),
  topics: text({ enum: WEBHOOK_TOPICS }).array().notNull(),
  enabled: boolean().notNull(),
  /** It is stored readable, because signing needs it. */
  secret: text().notNull(),
  formerSecret: optionalText(),
  formerSecretUntil: instant(),
  timedOutAt: instant(),
});

/** One event for one receiver. */
export const webhookDeliveries = pgTable(
  'webhook_deliveries',
  {
    id: id(),
    webhookId: integer()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    messageId: text().notNull(),
    type: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ['waiting', 'failed', 'delivered'] })
      .notNull()
      .default('waiting'),
    attempts: counter(),
    outcome: optionalText(),
    createdAt: requiredInstant(),
    lastAttemptAt: instant(),
  },
  (table) => [index().on(table.createdAt)],
);

export type ApiKey = typeof apiKeys.$inferSelect;
export type Webhook = typeof webhooks.$inferSelect;
export type StoredDelivery = typeof webhookDeliveries.$inferSelect;
