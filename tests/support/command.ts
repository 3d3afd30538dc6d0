import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './seed-hash';

export const CLI = join(ROOT, 'dist/cli/cli.js');

/** Runs the built `volute` command to its end. */
export function volute(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  return { status, stdout, stderr };
}
