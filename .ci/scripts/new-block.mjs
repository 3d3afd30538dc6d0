// `volute new-block` for a clone, where it needs no build first and can format the new files.
import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { runSource } from './run-source.mjs';

const before = readdirSync('blocks');
const { newBlock } = await runSource('.ci/scripts/new-block-command.ts');
process.exitCode = await newBlock(process.argv.slice(2));

const added = readdirSync('blocks').find((name) => !before.includes(name));
if (added) execSync(`npx oxfmt blocks/${added}`, { stdio: ['ignore', 'ignore', 'inherit'] });
