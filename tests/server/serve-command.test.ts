// The built command, as an operator runs it.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { version } from '../../package.json';
import { requestBackup } from '../../services/cli/backup/backup-socket';
import { saveBackup } from '../../services/cli/backup/save-file';
import { login, updateUser } from '../../services/contract/people/accounts';
import { getUser } from '../../services/contract/people/user';
import { listenIn } from '../../services/server/platform/database/local-socket';
import { CLI } from '../support/command';
import { scratchFolder } from '../support/scratch-folder';
import { runVolute, startServer, type ServerProcess } from '../support/server-process';
import { upload } from '../support/trade';

const { folder: cwd, newFile } = scratchFolder();
const WAIT = { timeout: 30_000 };

test('serves the demo, logs without secrets and stops gracefully', async () => {
  const server = await startServer(['--demo'], { cwd, env: { LOG_LEVEL: 'info' } });
  onTestFinished(() => server.stop());
  expect(server.output).toMatch(/Volute#2026.*buyer@example\.com/s);
  expect(readdirSync(join(cwd, 'volute-data'))).toEqual(['demo']);

  const { token } = await server
    .caller()
    .call(login, { type: 2, email: 'buyer@example.com', password: 'Volute#2026' });
  await server.caller({ token: `${token}x` }).attempt(getUser);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(readdirSync(join(cwd, 'volute-data/demo'))).toEqual(['postgres']);

  expect(server.log()).toMatchObject([
    { msg: 'started' },
    { path: '/api/app/login', status: 200 },
    { path: '/api/user/getUser', code: '20004' },
    { msg: 'stopping', signal: 'SIGTERM' },
    { msg: 'stopped' },
  ]);
  for (const secret of [token, 'Volute#2026', 'buyer@'])
    expect(JSON.stringify(server.log())).not.toContain(secret);
}, 180_000);

describe('while it runs', () => {
  const data = join(cwd, 'volute-data/demo');
  const diskIsFull = join(cwd, 'full');
  const signIn = { type: 2, email: 'buyer@example.com', password: 'Volute#2026' };
  let server: ServerProcess;
  beforeAll(async () => {
    // Threads load it too.
    const fullDisk = join(cwd, 'full-disk.cjs');
    writeFileSync(
      fullDisk,
      `const fs = require('fs'), { writeSync } = fs;
       fs.writeSync = (descriptor, ...rest) => {
         if (!fs.existsSync(${JSON.stringify(diskIsFull)}) || !fs.fstatSync(descriptor).isFile()) return writeSync(descriptor, ...rest);
         throw Object.assign(new Error('injected'), { code: 'ENOSPC' });
       };`,
    );
    server = await startServer(['--demo'], {
      cwd,
      env: { NODE_OPTIONS: `--require ${JSON.stringify(fullDisk)}` },
    });
  });
  afterAll(() => server.stop());

  test('a paused backup holds nothing up, and is whole when it goes on', async () => {
    const buyer = server.caller(await server.caller().call(login, signIn));
    // More than the socket and the compressor can take in.
    await upload(buyer, Buffer.concat([Buffer.from('%PDF-1.4'), randomBytes(2_000_000)]));
    const paused = await requestBackup(data);
    await once(paused, 'readable');
    await buyer.call(updateUser, { position: 'Written during the pause' });
    expect(readdirSync(join(data, 'postgres.copies'))).toHaveLength(1);

    const file = newFile();
    await saveBackup(file, (destination) => pipeline(paused, destination));
    expect(gunzipSync(readFileSync(file)).includes('Written during the pause')).toBe(false);
    await expect.poll(() => readdirSync(join(data, 'postgres.copies')), WAIT).toEqual([]);
  });

  test('a full disk ends it with the cause, and nothing confirmed is lost', async () => {
    const { token } = await server.caller().call(login, signIn);
    await server.caller({ token }).call(updateUser, { position: 'Confirmed' });
    writeFileSync(diskIsFull, '');
    expect((await server.caller({ token }).attempt(updateUser, { position: 'Lost' })).code).toBe('99999');
    const { status, stderr } = await server.ended();
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /volute serve: The embedded database stopped: could not write .* No space left on device/,
    );

    server = await startServer(['--demo'], { cwd });
    expect((await server.caller({ token }).call(getUser)).position).toBe('Confirmed');
  });
});

test('an interrupted backup leaves no draft, and the next one removes that of a killed one', async () => {
  const data = newFile();
  mkdirSync(join(data, 'mall/postgres'), { recursive: true });
  const callers = new EventEmitter();
  onTestFinished(
    await listenIn(join(data, 'mall'), 'backup.socket', (caller) => callers.emit('call', caller.resume())),
  );
  async function interrupt(signal) {
    const command = spawn(process.execPath, [CLI, 'backup', '--data', data], { cwd: data, env: {} });
    await once(callers, 'call');
    command.kill(signal);
    expect(await once(command, 'exit')).toEqual([null, signal]);
    return readdirSync(data).filter((name) => name !== 'mall');
  }
  expect(await interrupt('SIGKILL')).toEqual([expect.stringMatching(/\.partial$/)]);
  expect(await interrupt('SIGINT')).toEqual([]);
});

test.each([
  [['serve', '--help'], {}, 0, '--settings FILE'],
  [['--version'], {}, 0, version],
  [['sevre'], {}, 2, 'Unknown command “sevre”'],
  [['serve', '--prot', '1'], {}, 2, "Unknown option '--prot'"],
  [['serve', '--port', '70000'], {}, 2, '--port takes a number'],
  [['serve', '--settings', 'none.json'], {}, 1, 'Cannot read the settings in none.json'],
  [['serve', '--reset'], {}, 1, 'it needs --demo'],
  [['serve', '--api', 'mall.example.com'], {}, 2, '--api takes a URL'],
  [['serve'], { TRUST_PROXY: '1' }, 1, 'TRUST_PROXY takes addresses'],
  [['serve'], { LOG_LEVEL: 'loud' }, 1, 'LOG_LEVEL takes one of'],
  [['serve'], { DATABASE_URL: 'mysql://mall' }, 1, 'DATABASE_URL must look like'],
  [['backup'], {}, 1, 'holds no mall'],
  [['serve'], { SMTP_URL: 'mail', MAIL_FROM: 'mall@example.com' }, 1, 'SMTP_URL must look like'],
])('volute %j says what it has to, without a stack trace', async (args, env, status, message) => {
  const result = await runVolute(args, { cwd, env });
  expect(result.stdout + result.stderr).toContain(message);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result.status).toBe(status);
});
