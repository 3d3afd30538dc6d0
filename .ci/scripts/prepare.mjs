// Makes a fresh clone runnable: installs what is missing, then does each step named on the command line.
// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';

const SOURCES = [
  'engine',
  'blocks',
  'screens',
  'services',
  'i18n',
  'index.html',
  'main.tsx',
  'cli.ts',
  'vite.config.ts',
  'package-lock.json',
];
const NOT_BUILT = /\.(test|stories)\.tsx?$/;

const run = (command) => execSync(command, { stdio: 'inherit' });

function lastChange(path) {
  if (!existsSync(path) || NOT_BUILT.test(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

const isStale = (output, inputs) => lastChange(output) < Math.max(...inputs.map(lastChange));

const steps = {
  build() {
    if (isStale('dist/pc/index.html', SOURCES)) run('npm run build:storefront -- --logLevel warn');
    if (isStale('dist/cli/cli.js', SOURCES)) run('npm run build:cli -- --logLevel warn');
  },
  chromium: ensureChromium,
};

try {
  if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
    run('npm ci --include=dev --no-audit --no-fund');
  }
  for (const name of process.argv.slice(2)) await steps[name]();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
