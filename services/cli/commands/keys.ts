import { MAX_KEY_NAME_LENGTH } from '../../contract/staff/api-keys';
import { SCOPES } from '../../contract/staff/permissions';
import type * as MallKeys from '../mall/keys';
import { MALL_HELP, MALL_OPTIONS, withOpenMall, type MallCommand } from '../mall/with-open-mall';
import { ExitCode, readArgs, readChoices, UsageError } from './command';

const HELP = `Usage: volute keys add NAME --scope SCOPE… [options]
       volute keys list [options]
       volute keys revoke NAME [options]

  add         Makes an API key, and prints it. It cannot be shown again
  list        Lists the valid keys
  revoke      Ends a key at once

  --scope     What the key may do. Give several with spaces or commas between them, or repeat the option:
              ${SCOPES.slice(0, 5).join(' ')}
              ${SCOPES.slice(5).join(' ')}
${MALL_HELP}`;

type Keys = typeof MallKeys;

const OPTIONS = { scope: { type: 'string', multiple: true }, ...MALL_OPTIONS } as const;

/** Checks the arguments before the database is opened, and returns the work, which gives the text to print. */
function readTask([verb, typedName = '', ...rest]: string[], scope: string[] = []) {
  const name = typedName.trim();
  if (verb === 'list' && !name) return (keys: Keys) => keys.listKeys();
  if (verb === 'revoke' && name && rest.length === 0) return (keys: Keys) => keys.revokeNamedKey(name);
  if (verb !== 'add' || !name) throw new UsageError('Give add and a name, revoke and a name, or list.');
  if (name.length > MAX_KEY_NAME_LENGTH)
    throw new UsageError(`A name has at most ${MAX_KEY_NAME_LENGTH} characters.`);
  if (scope.length === 0) throw new UsageError(`Give --scope with some of: ${SCOPES.join(', ')}.`);
  const scopes = readChoices('--scope', [...scope, ...rest], SCOPES);
  return (keys: Keys) => keys.addNamedKey(name, scopes);
}

export const keysCommand: MallCommand = ({ checkCanvas }) => ({
  name: 'keys',
  summary: 'Make or revoke an API key',
  help: HELP,
  async run(args) {
    const { values, positionals } = readArgs({ args, options: OPTIONS, allowPositionals: true });
    const task = readTask(positionals, values.scope);
    const keys = await import('../mall/keys');
    const mustExist = positionals[0] !== 'add';
    console.log(await withOpenMall({ ...values, checkCanvas, mustExist }, () => task(keys)));
    return ExitCode.ok;
  },
});
