import { readManifest } from '../plugins/manifest';
import { ExitCode, readArgs, type Command } from './command';

/** Takes the folder of Volute's package. */
export const versionCommand = (volute: string): Command => ({
  name: 'version',
  summary: 'Print the version, as --version does',
  help: 'Usage: volute version\n\nPrints the version of the installed Volute.',
  async run(args) {
    readArgs({ args });
    console.log(readManifest(volute).version);
    return ExitCode.ok;
  },
});
