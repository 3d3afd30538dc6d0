// The built command in a process of its own, with no environment but what a test gives it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createCaller, serverAt, type CallerOptions } from './caller';
import { CLI } from './command';

export interface ProcessOptions {
  /** Another build's cli.js. */
  cli?: string;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

const spawnOptions = ({ cwd, env }: ProcessOptions) => ({ cwd, env: { PATH: process.env.PATH, ...env } });

/** Runs a command to its end, while the test's own servers go on answering. */
export const runVolute = (args: string[], options: ProcessOptions = {}) =>
  new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [options.cli ?? CLI, ...args],
      spawnOptions(options),
      (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

export type ServerProcess = Awaited<ReturnType<typeof startServer>>;

/** `volute serve` on a free port. Whoever starts it must `stop` it. */
export async function startServer(args: string[], options: ProcessOptions = {}) {
  const child = spawn(
    process.execPath,
    [options.cli ?? CLI, 'serve', '--port', '0', ...args],
    spawnOptions(options),
  );
  const closed = once(child, 'close');
  let [output, log] = ['', ''];
  child.stderr.on('data', (chunk) => (log += chunk));
  const origin = await new Promise<string>((resolve, reject) => {
    void closed.then(() => reject(new Error(`The server stopped: ${output}${log}`)));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const [, url] = /running at (\S+)\/pc\//.exec(output) ?? [];
      if (url) resolve(url);
    });
  });

  return {
    origin,
    pid: child.pid,
    output,
    log: (): object[] =>
      log
        .split('\n')
        .filter((line) => line.startsWith('{'))
        .map((line) => JSON.parse(line)),
    caller: (caller?: CallerOptions) => createCaller(serverAt(origin), caller),
    /** Waits for it to stop by itself. */
    ended: () => closed.then(([status]) => ({ status, stderr: log })),
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
