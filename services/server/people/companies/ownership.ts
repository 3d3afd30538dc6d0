// A record that a member makes belongs to the company, and stays with it when they leave. One that they made before
// joining stays their own.
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { opaque } from '../../platform/queries/conditions';
import type { Account } from '../../schema/people/accounts';

type OwnedTable = Record<'accountId' | 'companyId', SQLWrapper>;

export type Owner = Record<'accountId', number> & Pick<Account, 'companyId'>;

/** The values of `ownerColumns` for a new record, and of the placeholders of `ownedByPlaceholders`. */
export const ownerOf = (account: Account | undefined): Owner => ({
  accountId: account?.id ?? 0,
  companyId: account?.companyId ?? null,
});

/** True for a record that a member made before joining, which colleagues do not see. */
export const isPrivateTo = (account: Account, record: Pick<Owner, 'companyId'>): boolean =>
  account.companyId !== null && record.companyId === null;

const personal = (table: OwnedTable, accountId: unknown) =>
  sql`(${table.accountId} = ${accountId} and ${table.companyId} is null)`;

const personalOrShared = (table: OwnedTable, accountId: unknown, companyId: unknown) =>
  sql`(${table.companyId} = ${companyId} or ${personal(table, accountId)})`;

/** The records that this buyer may see: their company's, and their personal ones. */
export const ownedBy = (table: OwnedTable, { id, companyId }: Account): SQL =>
  companyId === null ? personal(table, id) : personalOrShared(table, id, companyId);

/** `ownedBy` for a prepared statement. */
export const ownedByPlaceholders = (table: OwnedTable): SQL =>
  personalOrShared(table, sql.placeholder('accountId'), opaque('companyId', 'int'));
