import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { savings } from './savings';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const RELATIVE_IMPORT = /(?:from |import\()'(\.[^']+)'/g;
const PLUGIN_SERVERS = readdirSync(join(ROOT, 'blocks'))
  .map((plugin) => `blocks/${plugin}/server`)
  .filter((folder) => existsSync(join(ROOT, folder)));
const FOLDERS = [
  ...PLUGIN_SERVERS,
  'services/demo',
  'services/server/platform/database/migrations',
  'i18n/messages/server',
];

const filesIn = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.test\.ts$|_snapshot\.json$|^_journal/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));

/** Changes with the day, and with any file that has a say in what a new demo database holds. */
export function seedHash(): string {
  const files = new Set([join(ROOT, 'services/cli/mall/install.ts'), ...FOLDERS.flatMap(filesIn)]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const imported = join(dirname(file), `${path}.ts`);
      if (existsSync(imported)) files.add(imported);
    }
  }

  const hash = createHash('sha256').update(new Date().toDateString()).update(JSON.stringify(savings));
  hash.update(readFileSync(join(ROOT, 'node_modules/@electric-sql/pglite/package.json')));
  for (const file of [...files].toSorted()) hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}
