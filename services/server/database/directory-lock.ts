// Two PGlite processes open one directory without error, and lose each other's commits. The lock is a
// listening socket: unlike a file with a process id, it ends with its holder, however that dies.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../setup-error';

export type Unlock = () => Promise<void>;

const SUFFIX = '.lock';

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

const close = (server: Server) => new Promise<void>((resolve) => server.close(() => resolve()));

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '');
  } finally {
    socket.destroy();
  }
}

async function lockWithPipe(directory: string): Promise<Unlock | undefined> {
  const name = createHash('sha256').update(directory.toLowerCase()).digest('hex');
  try {
    const server = await listen(`\\\\.\\pipe\\volute-${name}`);
    return () => close(server);
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/** Each contender listens first and looks for rivals second, so that two can never both win. */
async function lockWithSocket(directory: string): Promise<Unlock | undefined> {
  const name = randomBytes(6).toString('hex') + SUFFIX;
  // A socket's path may have only about 100 bytes, so the directory is reached through a short link.
  const shortcut = join(tmpdir(), `volute-${name}`);
  await symlink(directory, shortcut);
  try {
    const server = await listen(join(shortcut, name));
    const unlock = () => close(server).then(() => rm(join(directory, name), { force: true }));
    const rivals = (await readdir(directory)).filter((entry) => entry.endsWith(SUFFIX) && entry !== name);
    for (const rival of rivals) {
      if (await isHeld(join(shortcut, rival))) return await unlock().then(() => undefined);
      await rm(join(directory, rival), { force: true });
    }
    return unlock;
  } finally {
    await rm(shortcut);
  }
}

/** Undefined when someone else holds the directory. */
export async function lockDirectory(directory: string): Promise<Unlock | undefined> {
  const path = await realpath(directory);
  return process.platform === 'win32' ? lockWithPipe(path) : lockWithSocket(path);
}
