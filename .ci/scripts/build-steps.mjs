// The steps that make a fresh clone runnable. Each does nothing if its output is newer than its sources.
// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';

const SOURCES = [
  'engine',
  'blocks',
  'screens',
  'services',
  'i18n',
  '.ci/scripts',
  'index.html',
  'main.tsx',
  'cli.ts',
  'renderer.ts',
  'vite.config.ts',
  'package-lock.json',
];
const TESTS = /\.test\.tsx?$/;
const TESTS_AND_STORIES = /\.(test|stories)\.tsx?$/;

function lastChange(path, ignored) {
  if (!existsSync(path) || ignored.test(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory()
    ? readdirSync(path).map((name) => lastChange(join(path, name), ignored))
    : [];
  return Math.max(stats.mtimeMs, ...inside);
}

const isStale = (output, inputs, ignored = TESTS_AND_STORIES) =>
  lastChange(output, ignored) < Math.max(...inputs.map((input) => lastChange(input, ignored)));

export const isWorkbenchStale = (output = 'iframe.html') =>
  isStale(`dist/workbench/${output}`, [...SOURCES, '.storybook'], TESTS);

export const secondsSince = (start) => Math.round((performance.now() - start) / 1000);

async function run(command, { starting, done }) {
  const start = performance.now();
  console.log(`${starting}…`);
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new Error(`${starting} failed. The command was: ${command}`);
  console.log(`${done} in ${secondsSince(start)} s.`);
}

const build = (what, script) =>
  run(`npm run --silent ${script}`, { starting: `Building ${what}`, done: `Built ${what}` });

async function bundle(what, script, output) {
  if (isStale(output, SOURCES)) await build(what, `${script} -- --logLevel warn`);
}

const steps = {
  // These run in turn, because Vite refuses a second build of a project while one is under way.
  async build() {
    await bundle('the storefront', 'build:storefront', 'dist/pc/index.html');
    await bundle('the server', 'build:cli', 'dist/cli/cli.js');
    await bundle('the renderer of public pages', 'build:renderer', 'dist/renderer/renderer.js');
  },
  async workbench() {
    if (isWorkbenchStale('snapshot/index.json')) await build('the workbench', 'build-storybook');
  },
  // Beside the demo mall nothing reads the snapshot, which takes longer than Storybook itself.
  async 'demo-workbench'() {
    if (isWorkbenchStale()) await build('the workbench', 'build-storybook -- --no-snapshot');
  },
  async library() {
    if (isStale('dist/library/types/blocks/library.d.ts', SOURCES))
      await build('the library', 'build:library');
  },
  chromium: ensureChromium,
};

/** Installs what is missing, then does the named steps. A failure ends the process. */
export async function prepare(names) {
  try {
    if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
      const words = { starting: 'Installing the packages', done: 'Installed the packages' };
      await run('npm ci --include=dev --no-audit --no-fund', words);
    }
    for (const name of names) await steps[name]();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
