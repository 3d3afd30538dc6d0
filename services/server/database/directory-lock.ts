// Two PGlite processes open one directory without error, and lose each other's commits. The lock is a
// listening socket: unlike a file with a process id, it ends with its holder, however that dies.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../setup-error';

export type Unlock = () => Promise<void>;

/** Serves another process that has called the lock's holder. */
export type Answer = (caller: Socket) => void;

const SUFFIX = '.lock';
const CALLER_TIMEOUT_MS = 30_000;

async function listen(path: string, answer: Answer): Promise<Server> {
  // A rival only connects; a caller sends a byte.
  const server = createServer((socket) => {
    socket.setTimeout(CALLER_TIMEOUT_MS, () => socket.destroy());
    socket.on('error', () => socket.destroy()).once('data', () => answer(socket));
  }).unref();
  await once(server.listen(path), 'listening');
  return server;
}

const close = (server: Server) => new Promise<void>((resolve) => server.close(() => resolve()));

/** Undefined when its holder is gone. */
async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

const isHeld = (path: string): Promise<boolean> =>
  reach(path).then(
    (socket) => socket?.destroy() !== undefined,
    () => true,
  );

const pipeOf = (directory: string) =>
  `\\\\.\\pipe\\volute-${createHash('sha256').update(directory.toLowerCase()).digest('hex')}`;

async function lockWithPipe(directory: string, answer: Answer): Promise<Unlock | undefined> {
  try {
    const server = await listen(pipeOf(directory), answer);
    return () => close(server);
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}

const randomName = () => randomBytes(6).toString('hex');
const locksIn = async (directory: string) =>
  (await readdir(directory)).filter((entry) => entry.endsWith(SUFFIX));

/** A socket's path may have only about 100 bytes, so the directory is reached through a short link. */
async function throughShortcut<Result>(
  directory: string,
  work: (shortcut: string) => Promise<Result>,
): Promise<Result> {
  const shortcut = join(tmpdir(), `volute-${randomName()}`);
  await symlink(directory, shortcut);
  return work(shortcut).finally(() => rm(shortcut));
}

/** Each contender listens first and looks for rivals second, so that two can never both win. */
const lockWithSocket = (directory: string, answer: Answer): Promise<Unlock | undefined> =>
  throughShortcut(directory, async (shortcut) => {
    const name = randomName() + SUFFIX;
    const server = await listen(join(shortcut, name), answer);
    const unlock = () => close(server).then(() => rm(join(directory, name), { force: true }));
    for (const rival of await locksIn(directory)) {
      if (rival === name) continue;
      if (await isHeld(join(shortcut, rival))) return unlock().then(() => undefined);
      await rm(join(directory, rival), { force: true });
    }
    await chmod(join(directory, name), 0o600);
    return unlock;
  });

/** Undefined when someone else holds the directory. */
export async function lockDirectory(
  directory: string,
  answer: Answer = (caller) => caller.destroy(),
): Promise<Unlock | undefined> {
  const path = await realpath(directory);
  return process.platform === 'win32' ? lockWithPipe(path, answer) : lockWithSocket(path, answer);
}

const reachSocket = (directory: string): Promise<Socket | undefined> =>
  throughShortcut(directory, async (shortcut) => {
    for (const name of await locksIn(directory)) {
      const socket = await reach(join(shortcut, name));
      if (socket) return socket;
    }
    return undefined;
  });

/** The answer of the process that holds the directory; undefined when none does. */
export async function callHolder(directory: string): Promise<Socket | undefined> {
  const path = await realpath(directory);
  const socket = await (process.platform === 'win32' ? reach(pipeOf(path)) : reachSocket(path));
  socket?.write('?');
  return socket;
}
