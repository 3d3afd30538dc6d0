// Builds the workbench while the mall runs. Meanwhile its folder holds only a page that says so.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { secondsSince } from './build-steps.mjs';

const FOLDER = 'dist/workbench';
/** A build that was cut short must not pass for a finished one at the next start. */
const DRAFT = 'dist/workbench.new';
const BUILD = ['.ci/scripts/build-workbench.mjs', '--no-snapshot', '--output-dir', DRAFT];

const remove = (folder) => rmSync(folder, { recursive: true, force: true });
const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The mall answers /workbench/ with this page until the real one is there. */
function showNotice({ title, text, output = '' }) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    `${FOLDER}/not-ready.html`,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${output ? '' : '<meta http-equiv="refresh" content="3">'}
<title>${title}</title>
<main style="max-width: 44rem; margin: 15vh auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif">
  <h1 style="font-size: 1.5rem">${title}</h1>
  <p>${text} <a href="/pc/">The storefront</a> is ready.</p>
  <pre style="white-space: pre-wrap; overflow-wrap: anywhere">${escapeHtml(output)}</pre>
</main>
`,
  );
}

/** Gives what the build printed if it failed, and otherwise undefined. */
async function runBuild(stopping) {
  const build = spawn(process.execPath, BUILD, { stdio: ['ignore', 'pipe', 'pipe'] });
  stopping.addEventListener('abort', () => build.kill());
  let output = '';
  for (const stream of [build.stdout, build.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [code, signal] = await once(build, 'close');
  if (code === 0) return undefined;
  return `${stripVTControlCharacters(output).trim()}\nThe build ended with ${signal ?? `exit code ${code}`}.`;
}

/** Resolves once the build has ended. A failure is reported, and leaves the mall running. */
export async function buildInBackground(address, stopping) {
  if (stopping.aborted) return;
  const start = performance.now();
  remove(FOLDER);
  showNotice({
    title: 'The workbench is being built',
    text: 'That takes about a minute. This page opens it when it is done.',
  });
  console.log('Building the workbench… The storefront is ready to use meanwhile.');

  const failure = await runBuild(stopping);
  if (stopping.aborted) {
    remove(FOLDER);
  } else if (failure) {
    const text = 'Mend the cause, and run npm start again.';
    showNotice({ title: 'The workbench could not be built', text, output: failure });
    console.error(`${failure}\n\nThe workbench could not be built. ${text} The storefront goes on running.`);
  } else {
    remove(FOLDER);
    renameSync(DRAFT, FOLDER);
    console.log(`Built the workbench in ${secondsSince(start)} s: ${address}`);
  }
  remove(DRAFT);
}
