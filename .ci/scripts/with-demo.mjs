// Runs a command beside a mall: the one on VOLUTE_PORT (3000) if it answers, else a demo that ends with the command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const port = process.env.VOLUTE_PORT || '3000';
const origin = `http://127.0.0.1:${port}`;

async function isMallUp() {
  try {
    const reply = await fetch(`${origin}/api/health`, { signal: AbortSignal.timeout(5000) });
    return (await reply.json()).code === '200';
  } catch {
    return false;
  }
}

async function startDemo() {
  const demo = spawn(process.execPath, ['dist/cli/cli.js', 'serve', '--demo', '--port', port], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  process.on('exit', () => demo.kill());
  console.log(`Starting the demo mall at ${origin}. The first start takes a little longer.`);
  while (!(await isMallUp())) {
    if (demo.exitCode !== null) {
      console.error('The demo mall did not start. To use another port, set VOLUTE_PORT.');
      process.exit(1);
    }
    await sleep(300);
  }
}

let command;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => (command ? command.kill(signal) : process.exit(1)));

if (await isMallUp()) console.log(`Using the mall at ${origin}.`);
else await startDemo();

const [name, ...args] = process.argv.slice(2);
command = spawn(name, args, {
  stdio: 'inherit',
  // On Windows, npm's commands are batch files.
  shell: process.platform === 'win32',
  env: { ...process.env, VOLUTE_ORIGIN: origin },
});
const [code] = await once(command, 'exit');
process.exit(code ?? 0);
