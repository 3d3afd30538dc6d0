import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Language } from '../../../../i18n/languages';
import type { FormAnswer } from '../../../contract/content/form-fields';
import type { LineDetails } from '../../../contract/trade/allocations';
import type { EnquiryLine } from '../../../contract/trade/enquiries';
import { accounts } from '../people/accounts';
import { id, optionalText, requiredInstant } from '../../platform/database/columns';

/** Lines from before descriptions and details were kept have none. */
export type StoredLine = Omit<EnquiryLine, 'description'> & { description?: string } & Partial<LineDetails>;

/** A copy of a page's form as it was sent, which outlives the page. */
export interface SentForm {
  page: string;
  title: string;
  language: Language;
  answers: FormAnswer[];
}

export const enquiries = pgTable('enquiries', {
  id: id(),
  /** Null for a form that a visitor sent. */
  accountId: integer().references(() => accounts.id),
  note: optionalText(),
  lines: jsonb().$type<StoredLine[]>().notNull(),
  /** Null for an enquiry from quick order. */
  form: jsonb().$type<SentForm>(),
  /** A hash of the call that sent the form, so that a repeat is recognised. */
  sendDigest: text().unique('one_enquiry_per_send'),
  /** Empty until staff answer. */
  answer: optionalText(),
  createdAt: requiredInstant(),
});
