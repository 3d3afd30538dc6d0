// The work of `volute keys`. Each function returns the text to print.
import { isNull } from 'drizzle-orm';
import { addApiKey, revokeApiKey } from '../../contract/staff/api-keys';
import type { Scope } from '../../contract/staff/permissions';
import { addKey, revokeKey } from '../../server/people/staff/api-keys';
import { db } from '../../server/platform/context';
import { SetupError } from '../../server/platform/errors/setup-error';
import { apiKeys } from '../../server/schema/people/integrations';
import { withActionLog } from './action-log';

const validKeys = () => db().select().from(apiKeys).where(isNull(apiKeys.revokedAt)).orderBy(apiKeys.name);

const validKeyNamed = async (name: string) => (await validKeys()).find((key) => key.name === name);

/** The key alone goes to standard output, so that a script can capture it. */
export async function addNamedKey(name: string, scopes: Scope[]): Promise<string> {
  if (await validKeyNamed(name))
    throw new SetupError(`A key named “${name}” exists. Revoke it, or use another name.`);
  const key = await withActionLog(addApiKey.path, { name, scopes }, () => addKey(name, scopes));
  console.error('Send this key as “Authorization: Bearer KEY”. It is shown only now.');
  return key;
}

export async function revokeNamedKey(name: string): Promise<string> {
  const key = await validKeyNamed(name);
  if (!key) throw new SetupError(`No valid key is named “${name}”. “volute keys list” shows the names.`);
  await withActionLog(revokeApiKey.path, { name }, () => revokeKey(key.id));
  return `The key “${name}” no longer works.`;
}

export async function listKeys(): Promise<string> {
  const lines = (await validKeys()).map(
    ({ name, ending, scopes, lastUsedAt }) =>
      `${name} (…${ending}): ${scopes.join(' ')}; ${lastUsedAt ? `last used ${lastUsedAt.toISOString()}` : 'never used'}`,
  );
  return lines.join('\n') || 'There are no valid keys.';
}
