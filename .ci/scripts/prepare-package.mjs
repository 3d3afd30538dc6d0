// npm's `prepare`: builds what a tarball, or an install from a git URL, consists of.
import { spawnSync } from 'node:child_process';
import { isAbsolute, relative } from 'node:path';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const way = relative('.', startedIn);
const isForAnotherProject = way.startsWith('..') || isAbsolute(way);

// npm also runs it when a clone installs its own packages. There, each script builds only what it needs.
if (isForAnotherProject || command === 'pack' || command === 'publish') {
  const steps = ['.ci/scripts/prepare.mjs', 'build', 'workbench', 'library'];
  // The standard output of `npm pack` is the tarball's name.
  const { status } = spawnSync(process.execPath, steps, { stdio: ['ignore', process.stderr, 'inherit'] });
  process.exitCode = status ?? 1;
}
