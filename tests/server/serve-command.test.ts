// The built command, as an operator runs it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../support/seed-hash';

const CLI = join(ROOT, 'dist/cli/cli.js');
const cwd = mkdtempSync(join(tmpdir(), 'volute-serve-'));
const env = { PATH: process.env.PATH };
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (args: string[], extra = {}) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, env: { ...env, ...extra }, encoding: 'utf8' });

async function serveDemo() {
  const child = spawn(process.execPath, [CLI, 'serve', '--demo', '--port', '0'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  const origin = await new Promise<string>((resolve, reject) => {
    child.once('exit', () => reject(new Error(`The server stopped: ${output}`)));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const [, url] = /running at (\S+)\/pc\//.exec(output) ?? [];
      if (url) resolve(url);
    });
  });
  const api = async (path: string, init?: RequestInit) => (await fetch(`${origin}/api${path}`, init)).json();
  const stop = async (signal: NodeJS.Signals) =>
    child.kill(signal) ? (await once(child, 'exit'))[0] : undefined;
  return { api, stop, output };
}

test('serves the demo, keeps a second server out, survives a kill and stops gracefully', async () => {
  const first = await serveDemo();
  expect(first.output).toMatch(/Volute#2026.*buyer@example\.com/s);
  expect(readdirSync(join(cwd, 'volute-data'))).toEqual(['demo']);
  expect(run(['serve', '--demo', '--port', '0'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another Volute is using'),
  });

  const body = JSON.stringify({ type: 2, email: 'buyer@example.com', password: 'Volute#2026' });
  const { token } = (await first.api('/app/login', { method: 'POST', body })).data;
  await first.stop('SIGKILL');

  const second = await serveDemo();
  expect((await second.api('/user/getUser', { headers: { Authorization: token } })).data.email).toBe(
    'buyer@example.com',
  );
  expect((await second.api('/health')).data.status).toBe('ok');
  expect(await second.stop('SIGTERM')).toBe(0);
  expect(readdirSync(join(cwd, 'volute-data/demo'))).toEqual(['postgres']);
}, 180_000);

test.each([
  [['serve', '--help'], {}, 0, '--settings FILE'],
  [['sevre'], {}, 2, 'Unknown command “sevre”'],
  [['serve', '--prot', '1'], {}, 2, "Unknown option '--prot'"],
  [['serve', '--port', '70000'], {}, 2, '--port takes a number'],
  [['serve', '--settings', 'none.json'], {}, 1, 'Cannot read the settings in none.json'],
  [['serve', '--reset'], {}, 1, 'it needs --demo'],
  [['serve', '--api', 'mall.example.com'], {}, 2, '--api takes a URL'],
  [['serve'], { TRUST_PROXY: '1' }, 1, 'TRUST_PROXY takes addresses'],
  [['serve'], { LOG_LEVEL: 'loud' }, 1, 'LOG_LEVEL takes one of'],
  [['serve'], { DATABASE_URL: 'mysql://mall' }, 1, 'DATABASE_URL must look like'],
  [['serve'], { SMTP_URL: 'mail', MAIL_FROM: 'mall@example.com' }, 1, 'SMTP_URL must look like'],
])('volute %j says what it has to, without a stack trace', (args, extra, status, message) => {
  const result = run(args, extra);
  expect(result.stdout + result.stderr).toContain(message);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result.status).toBe(status);
});
