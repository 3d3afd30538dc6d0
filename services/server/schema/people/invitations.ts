import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { InvitationState } from '../../../contract/people/companies';
import type { CompanyRole } from '../../../contract/people/company-roles';
import { id, money, requiredInstant } from '../../platform/database/columns';
import { owner } from './accounts';
import { companies } from './companies';

export const invitations = pgTable(
  'invitations',
  {
    id: id(),
    companyId: integer()
      .notNull()
      .references(() => companies.id),
    /** As `canonicalEmail` gives it. It may have no account yet. */
    email: text().notNull(),
    roles: jsonb().$type<CompanyRole[]>().notNull(),
    orderLimit: money().notNull(),
    invitedBy: owner(),
    /** One that is still open at `expiresAt` counts as expired. */
    state: text().$type<Exclude<InvitationState, 'expired'>>().notNull(),
    expiresAt: requiredInstant(),
  },
  (table) => [index().on(table.companyId), index().on(table.email)],
);

export type Invitation = typeof invitations.$inferSelect;
