// A folder in which commands run as a user would type them.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/seed-hash';

/** What npm and Vitest tell their children would make the commands act on this repository, or as tests. */
const INHERITED = /^(npm_(?!config_(registry|cache))|INIT_CWD|VITEST|NODE_ENV|TEST$|DATABASE_URL)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

/** The files that a tutorial spells out, by their paths. */
function tutorialFiles(tutorial: string): [path: string, text: string][] {
  const page = readFileSync(join(ROOT, 'docs', tutorial), 'utf8');
  return [...page.matchAll(/^`([\w./-]+)`:\n\n```\w+\n(.*?)^```/gms)].map(([, path, text]) => [path, text]);
}

/** Makes a folder a clone that is not built yet. It borrows this one's packages. */
export function copySourcesTo(folder: string): void {
  const sources = readdirSync(ROOT).filter((name) => !/^(\.git|node_modules|dist|volute-data)$/.test(name));
  for (const name of sources) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
}

export function projectIn(cwd: string) {
  const attempt = (command: string, ...args: string[]) =>
    new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
      execFile(command, args, { cwd, env }, (error, stdout, stderr) =>
        resolve({ failed: error !== null, stdout, stderr }),
      );
    });

  /** Gives what it printed. A failure throws. */
  async function run(command: string, ...args: string[]) {
    const { failed, stdout, stderr } = await attempt(command, ...args);
    if (failed) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
    return stdout;
  }

  function write(path: string, text: string) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }

  function copyFromTutorial(paths: RegExp, tutorial = 'plugins.md'): number {
    const files = tutorialFiles(tutorial).filter(([path]) => paths.test(path));
    for (const [path, text] of files) write(path, text);
    return files.length;
  }

  /** Starts a server with npx, and waits for it to print its address. Whoever starts it must `stop` it. */
  async function serve(args: string[], variables = {}) {
    // In a group of its own, because npx puts a shell between itself and the server.
    const child = spawn('npx', ['--no', '--', ...args], {
      cwd,
      env: { ...env, ...variables, NO_COLOR: '1' },
      detached: true,
    });
    const closed = once(child, 'close');
    let output = '';
    child.stderr.on('data', (chunk) => (output += chunk));
    const origin = await new Promise<string>((resolve, reject) => {
      void closed.then(() => reject(new Error(`${args.join(' ')} stopped:\n${output}`)));
      child.stdout.on('data', (chunk) => {
        output += chunk;
        const [, address] = /(http:\/\/127\.0\.0\.1:\d+)\//.exec(output) ?? [];
        if (address) resolve(address);
      });
    });
    async function stop() {
      if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
      await closed;
    }
    return { origin, stop };
  }

  const npx = (...args: string[]) => run('npx', '--no', '--', ...args);
  return { attempt, run, npx, write, copyFromTutorial, serve };
}
