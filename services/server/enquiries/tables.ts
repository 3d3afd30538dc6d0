import { jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { Enquiry } from '../../contract/staff-enquiries';
import { owner } from '../accounts/tables';
import { id, optionalText, requiredInstant } from '../database/columns';

export const enquiries = pgTable('enquiries', {
  id: id(),
  accountId: owner(),
  note: optionalText(),
  lines: jsonb().$type<Enquiry['lines']>().notNull(),
  /** Empty until staff answer. */
  answer: optionalText(),
  createdAt: requiredInstant(),
});
