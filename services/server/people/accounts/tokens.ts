import { and, eq, gt, ne, not, sql } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { db, now } from '../../platform/context';
import { digest } from '../../platform/digest';
import { DAY, later } from '../../platform/durations';
import { prepared } from '../../platform/queries/prepared';
import { currentRevisions } from '../../platform/queries/revisions';
import { accounts, tokens } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';

/** A token lasts as long as the storefront's longest cookie. */
const LIFETIME = 7 * DAY;

export async function issueToken(accountId: number): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db()
    .insert(tokens)
    .values({ hash: digest(token), accountId, expiresAt: later(now(), LIFETIME) });
  return token;
}

const selectSession = prepared((q) =>
  q
    .select({ account: accounts, company: companies, revisions: currentRevisions })
    .from(tokens)
    .innerJoin(accounts, eq(accounts.id, tokens.accountId))
    .leftJoin(companies, eq(companies.id, accounts.companyId))
    .where(
      and(
        eq(tokens.hash, sql.placeholder('hash')),
        gt(tokens.expiresAt, sql.placeholder('now')),
        not(accounts.disabled),
      ),
    ),
);

/** Finds a valid token's account. Its company and the table revisions come with it, to save each request two queries. */
export const findSession = async (token: string) =>
  (await selectSession({ hash: digest(token), now: now() }))[0];

export async function revokeToken(token: string): Promise<void> {
  await db()
    .delete(tokens)
    .where(eq(tokens.hash, digest(token)));
}

export async function revokeTokensOf(accountId: number, except?: string): Promise<void> {
  await db()
    .delete(tokens)
    .where(and(eq(tokens.accountId, accountId), except ? ne(tokens.hash, digest(except)) : undefined));
}
