import type { Owner } from './ownership';
import { ableTo, membersOf } from './roster';

/**
 * Returns the account that should hear about a record: whoever made it or, once they have left its company or been
 * disabled, an administrator. A company that has nobody left to tell gets undefined.
 */
export async function contactFor({ accountId, companyId }: Owner): Promise<number | undefined> {
  if (companyId === null) return accountId;
  const active = (await membersOf(companyId)).filter(({ disabled }) => !disabled);
  return (active.find(({ id }) => id === accountId) ?? ableTo('manage', active)[0] ?? active[0])?.id;
}
