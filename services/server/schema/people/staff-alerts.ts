import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../../../i18n/languages';
import type { AlertQueue } from '../../../contract/staff/alerts';
import { requiredInstant } from '../../platform/database/columns';

/** Who is mailed when work arrives in one of the desk's queues. */
export const staffAlerts = pgTable('staff_alerts', {
  queue: text().$type<AlertQueue>().primaryKey(),
  addresses: jsonb().$type<string[]>().notNull(),
  language: text({ enum: LANGUAGES }).notNull(),
  /** For a queue that time alone fills: the work that arrived up to here has been told of. */
  checkedAt: requiredInstant(),
});
