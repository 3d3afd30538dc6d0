// Installs what is missing, then does each step named on the command line.
import { prepare } from './build-steps.mjs';

await prepare(process.argv.slice(2));
