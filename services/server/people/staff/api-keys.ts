import { and, eq, isNull, sql } from 'drizzle-orm';
import { randomBytes, randomUUID } from 'node:crypto';
import { Code } from '../../../contract/codes';
import type { Scope } from '../../../contract/staff/permissions';
import { db, now } from '../../platform/context';
import { digest } from '../../platform/digest';
import { later, MINUTE } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { prepared } from '../../platform/queries/prepared';
import { accounts, type Account } from '../../schema/people/accounts';
import { apiKeys } from '../../schema/people/integrations';
import { countAttempt } from '../accounts/rate-limits';
import { systemAccountId } from './system-accounts';

const CALLS_PER_MINUTE = 600;
const ENDING_LENGTH = 4;

/** Returns the key, which cannot be read again. Call it in a transaction. */
export async function addKey(name: string, scopes: readonly Scope[]): Promise<string> {
  // The prefix lets secret scanners and people recognise a leaked key.
  const key = `volute_${randomBytes(32).toString('hex')}`;
  const [added] = await db()
    .insert(apiKeys)
    .values({
      accountId: await systemAccountId(`key-${randomUUID()}`, `API key “${name}”`),
      name,
      hash: digest(key),
      ending: key.slice(-ENDING_LENGTH),
      scopes: [...new Set(scopes)],
      createdAt: now(),
    })
    .onConflictDoNothing()
    .returning({ id: apiKeys.id });
  if (!added) throw new Refusal(Code.parameterInvalid, 'access.keyNameTaken', { name });
  return key;
}

/** Returns the key's name. The row stays, so that a system which still sends the key is told why it is refused. */
export async function revokeKey(keyId: number): Promise<string> {
  const [key] = await db().select().from(apiKeys).where(eq(apiKeys.id, keyId));
  await db()
    .update(apiKeys)
    .set({ revokedAt: now() })
    .where(and(eq(apiKeys.id, keyId), isNull(apiKeys.revokedAt)));
  return found(key).name;
}

const selectKey = prepared((q) =>
  q
    .select({ key: apiKeys, account: accounts })
    .from(apiKeys)
    .innerJoin(accounts, eq(accounts.id, apiKeys.accountId))
    .where(eq(apiKeys.hash, sql.placeholder('hash'))),
);

/** Refuses a key that is wrong, revoked or over its rate limit. Call it outside a transaction. */
export async function admitKey(sent: string): Promise<{ account: Account; scopes: Scope[] }> {
  const [match] = await selectKey({ hash: digest(sent) });
  if (!match) throw new Refusal(Code.tokenInvalid, 'access.keyUnknown');
  const { key, account } = match;
  if (key.revokedAt) throw new Refusal(Code.tokenInvalid, 'access.keyRevoked');
  await countAttempt([{ key: `api key ${key.id}`, max: CALLS_PER_MINUTE, windowMs: MINUTE }]);
  if (!key.lastUsedAt || later(key.lastUsedAt, MINUTE) <= now()) {
    await db().update(apiKeys).set({ lastUsedAt: now() }).where(eq(apiKeys.id, key.id));
  }
  return { account, scopes: key.scopes };
}
