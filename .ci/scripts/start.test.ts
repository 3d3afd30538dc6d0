// `npm start` in a small project whose builds and server take no time, and do what the test tells them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../../tests/support/scratch-folder';

const { newFile } = scratchFolder();
const SLOW = { timeout: 30_000 };

const SERVER = `
  if (process.argv.includes('--taken')) process.exit(3);
  const alive = setInterval(() => {}, 1000);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => clearInterval(alive));
  console.log(process.argv.slice(2).join(' '), '\\nIts page workbench is at http://127.0.0.1:1/workbench/');`;

const STORYBOOK = `
  const fs = require('node:fs');
  const folder = process.argv.at(-1);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(folder + '/iframe.html', 'Storybook');
  fs.writeFileSync('storybook.pid', String(process.pid));
  setInterval(() => {
    if (fs.existsSync('finish')) process.exit(0);
    if (!fs.existsSync('fail')) return;
    console.error('Unexpected <token>');
    process.exit(1);
  }, 20);`;

function start(...args: string[]) {
  const cwd = newFile();
  const write = (path: string, text = '') => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const read = (path: string) => readFileSync(join(cwd, path), 'utf8');
  write(
    '.ci/scripts/build-workbench.mjs',
    `import '${new URL('build-workbench.mjs', import.meta.url).href}';`,
  );
  write('node_modules/storybook/dist/bin/dispatcher.js', STORYBOOK);
  write('dist/cli/cli.js', SERVER);
  for (const built of ['pc/index.html', 'renderer/renderer.js']) write(`dist/${built}`);

  const script = join(import.meta.dirname, 'start.mjs');
  const child = spawn(process.execPath, [script, ...args], { cwd, detached: true });
  const closed = once(child, 'close').then(([code]) => code);
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  return {
    child,
    closed,
    write,
    read,
    output: () => output,
    built: () => readdirSync(join(cwd, 'dist')),
    building: () => expect.poll(() => existsSync(join(cwd, 'storybook.pid')), SLOW).toBe(true),
  };
}

test('the mall is served first, and the workbench appears whole once it is built', async () => {
  const { building, output, read, write, built } = start('--port', '1');
  await building();
  expect(output()).toMatch(/^serve --demo --port 1.*Building the workbench/s);
  expect(read('dist/workbench/not-ready.html')).toContain('is being built');
  expect(() => read('dist/workbench/iframe.html')).toThrow('ENOENT');

  write('finish');
  await expect.poll(output, SLOW).toContain('Built the workbench');
  expect(read('dist/workbench/iframe.html')).toBe('Storybook');
  expect(built()).toEqual(['cli', 'pc', 'renderer', 'workbench']);
});

test('a failed build is shown in the terminal and on the page, and the mall runs on', async () => {
  const { child, closed, output, read, write } = start();
  write('fail');
  await expect.poll(output, SLOW).toMatch(/Unexpected <token>.*could not be built/s);
  expect(read('dist/workbench/not-ready.html')).toContain('Unexpected &lt;token>');
  expect(child.kill()).toBe(true);
  expect(await closed).toBe(0);
});

test.each([
  ['Ctrl+C', (pid) => process.kill(-pid, 'SIGINT')],
  ['SIGTERM', (pid) => process.kill(pid, 'SIGTERM')],
])(
  '%s ends the build too, and leaves nothing half built',
  { skip: process.platform === 'win32' },
  async (_, stop) => {
    const { child, closed, building, output, read, built } = start();
    await building();
    stop(child.pid);
    expect(await closed).toBe(0);
    expect(() => process.kill(Number(read('storybook.pid')), 0)).toThrow('ESRCH');
    expect(output()).not.toContain('could not be built');
    expect(built()).toEqual(['cli', 'pc', 'renderer']);
  },
);

test('a mall that cannot start gives its exit code, and nothing is built', async () => {
  const { closed, built } = start('--taken');
  expect(await closed).toBe(3);
  expect(built()).toEqual(['cli', 'pc', 'renderer']);
});
