#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { tokenNames } from './blocks/kit/theme/tokens';
import { registry } from './blocks/registry';
import { checkCanvas, checkForPublishing } from './engine/check';
import { readBlocks } from './engine/check/read-blocks';
import { LIMITS } from './engine/parse/limits';
import { decodeText } from './i18n/decode-text';
import { backupCommand, restoreCommand } from './services/cli/commands/backup';
import { exportCommand, importCommand } from './services/cli/commands/catalogue';
import { buildCommand } from './services/cli/commands/build';
import { checkCommand } from './services/cli/commands/check';
import { runCommand } from './services/cli/commands/command';
import { doctorCommand } from './services/cli/commands/doctor';
import { keysCommand } from './services/cli/commands/keys';
import { newBlockCommand } from './services/cli/commands/new-block';
import { serveCommand } from './services/cli/commands/serve';
import { staffCommand } from './services/cli/commands/staff';
import { versionCommand } from './services/cli/commands/version';
import { withPlugins } from './services/cli/commands/with-plugins';

// Built, this file is dist/cli/cli.js.
const volute = fileURLToPath(new URL('../..', import.meta.url));
const storefrontFolder = fileURLToPath(new URL('../pc', import.meta.url));
const renderer = fileURLToPath(new URL('../renderer/renderer.js', import.meta.url));

const checkPublished = (json: string) => checkForPublishing(json, registry);

const mallCommands = [
  serveCommand({
    checkCanvas: checkPublished,
    readBlocks: (json, language) => readBlocks(json, registry, language),
    storefrontFolder,
    renderer,
    themeTokens: tokenNames(),
  }),
  staffCommand({ checkCanvas: checkPublished }),
  keysCommand({ checkCanvas: checkPublished }),
  importCommand({ checkCanvas: checkPublished }),
  exportCommand({ checkCanvas: checkPublished }),
  checkCommand({ check: (file) => checkCanvas(decodeText(file), registry), maxBytes: LIMITS.bytes }),
  backupCommand,
  restoreCommand,
];

const commands = [
  ...mallCommands.map((command) => withPlugins(command, volute)),
  doctorCommand,
  newBlockCommand({ volute, ownerOf: (type) => registry.find(type)?.type }),
  buildCommand(volute),
  versionCommand(volute),
];

// Not awaited: lazily loaded chunks import this one, and would wait for it for ever.
export const finished = runCommand(commands, process.argv.slice(2)).then((code) => (process.exitCode = code));
