// Builds Storybook, and meanwhile records the snapshot that it previews from when it has no server.
// Every option but --no-snapshot is Storybook's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';

const STORYBOOK = 'node_modules/storybook/dist/bin/dispatcher.js';

const { 'output-dir': folder, 'no-snapshot': skipsSnapshot } = parseArgs({
  options: { 'output-dir': { type: 'string', short: 'o', default: 'dist/workbench' } },
  strict: false,
}).values;

async function buildStorybook() {
  const given = process.argv.slice(2).filter((option) => option !== '--no-snapshot');
  const options = ['--quiet', '--loglevel', 'warn', ...given, '--output-dir', folder];
  const storybook = spawn(process.execPath, [STORYBOOK, 'build', ...options], { stdio: 'inherit' });
  // This script ends only after Storybook, so that whoever stopped it may remove the folder.
  const stop = () => storybook.kill('SIGKILL');
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [code] = await once(storybook, 'exit');
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (code !== 0) process.exit(1);
}

async function record() {
  // It loads Vite, which a build without the snapshot does not need here.
  const { runSource } = await import('./run-source.mjs');
  return (await runSource('.ci/scripts/record-snapshot.ts')).default;
}

console.log(`Storybook writes into ${folder}.`);
const [, files] = await Promise.all([buildStorybook(), skipsSnapshot ? [] : record()]);
for (const [name, content] of files) {
  const path = join(folder, 'snapshot', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
