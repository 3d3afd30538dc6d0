// Builds Storybook, and meanwhile records the snapshot that it previews from when it has no server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { runSource } from './run-source.mjs';

const STORYBOOK = 'node_modules/storybook/dist/bin/dispatcher.js';

const { 'output-dir': folder } = parseArgs({
  options: { 'output-dir': { type: 'string', short: 'o', default: 'dist/workbench' } },
  strict: false,
}).values;

async function buildStorybook() {
  const options = ['--quiet', '--loglevel', 'warn', ...process.argv.slice(2), '--output-dir', folder];
  const [code] = await once(
    spawn(process.execPath, [STORYBOOK, 'build', ...options], { stdio: 'inherit' }),
    'exit',
  );
  if (code !== 0) process.exit(1);
}

console.log(`Building the workbench into ${folder}.`);
const [{ default: files }] = await Promise.all([
  runSource('.ci/scripts/record-snapshot.ts'),
  buildStorybook(),
]);
for (const [name, content] of files) {
  const path = join(folder, 'snapshot', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
