import { inArray } from 'drizzle-orm';
import type { SiteSettings } from '../../contract/site/site-settings';
import { db } from '../../server/platform/context';
import { accounts } from '../../server/schema/people/accounts';

/** Demo data is kept from one version to the next, so it may lack accounts that the demo has gained since. */
export async function withoutMissingAccounts(settings: SiteSettings): Promise<SiteSettings> {
  const { demo } = settings;
  if (!demo) return settings;
  const emails = demo.accounts.map(({ email }) => email);
  const found = await db()
    .select({ email: accounts.email })
    .from(accounts)
    .where(inArray(accounts.email, emails));
  const existing = new Set(found.map(({ email }) => email));
  return {
    ...settings,
    demo: { ...demo, accounts: demo.accounts.filter(({ email }) => existing.has(email)) },
  };
}
