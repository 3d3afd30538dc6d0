// The action log names an account for each entry, so the command line and each API key have one.
import { like } from 'drizzle-orm';
import { db, now } from '../../platform/context';
import { onlyRow } from '../../platform/queries/only-row';
import { accounts } from '../../schema/people/accounts';
import { findMarket } from '../markets/markets';

/** Nobody can register such an address or log in with it, since its domain has no dot. */
const DOMAIN = '@localhost';

export const isSystemAccount = like(accounts.email, `%${DOMAIN}`);

/** Creates the account on first use. */
export async function systemAccountId(mailbox: string, name: string): Promise<number> {
  const account = await db()
    .insert(accounts)
    .values({
      email: mailbox + DOMAIN,
      name,
      role: 'staff',
      disabled: true,
      passwordHash: '',
      marketId: (await findMarket(undefined)).id,
      language: 'en',
      createdAt: now(),
    })
    .onConflictDoUpdate({ target: accounts.email, set: { name } })
    .returning({ id: accounts.id });
  return onlyRow(account).id;
}
