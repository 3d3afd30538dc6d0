// `npm start`: serves the demo mall as soon as it is built, and then builds the workbench beside it.
// Its arguments are those of `volute serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { buildInBackground } from './background-workbench.mjs';
import { isWorkbenchStale, prepare } from './build-steps.mjs';

await prepare(['build']);

const server = spawn(process.execPath, ['dist/cli/cli.js', 'serve', '--demo', ...process.argv.slice(2)], {
  stdio: ['inherit', 'pipe', 'inherit'],
});
const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    stopping.abort();
    // On Windows the console has told the server, and `kill` would not let it close its database.
    if (process.platform !== 'win32') server.kill();
  });
}

// The build waits for the server's address, so a start that fails, such as a second one, touches no file.
/** @type {Promise<void> | undefined} */
let workbench;
server.stdout.pipe(process.stdout);
createInterface({ input: server.stdout }).on('line', (line) => {
  const [address] = /http\S+\/workbench\/$/.exec(line) ?? [];
  if (address && !workbench && isWorkbenchStale()) workbench = buildInBackground(address, stopping.signal);
});

const [code] = await once(server, 'close');
// Ctrl+C reaches the server twice, and the second signal may find it already exiting.
process.exitCode = code ?? (stopping.signal.aborted ? 0 : 1);
stopping.abort();
await workbench;
