import { transaction } from '../../platform/context';
import type { Account } from '../../schema/people/accounts';
import { lockAccount } from '../accounts/lock-account';
import { assertRoleAllows } from '../companies/abilities';
import { lockCompany } from '../companies/find-company';

/** Runs an edit of records that colleagues share. A company's edits run one at a time, so each sees the last. */
export const editShared = <Result>(
  { id }: Account,
  edit: (account: Account) => Promise<Result>,
): Promise<Result> =>
  transaction(async () => {
    const account = await lockAccount(id);
    assertRoleAllows(account, 'order');
    if (account.companyId !== null) await lockCompany(account.companyId);
    return edit(account);
  });
