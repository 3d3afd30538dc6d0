import { parseArgs, type ParseArgsConfig } from 'node:util';
import { errorCode, setupErrorIn } from '../../server/platform/errors/setup-error';

export const ExitCode = { ok: 0, failed: 1, misused: 2 } as const;

/** Thrown when a command's arguments are wrong. */
export class UsageError extends Error {}

export interface Command {
  name: string;
  /** One line, for the list of commands. */
  summary: string;
  /** The whole of `volute <name> --help`. */
  help: string;
  /** Takes the arguments after the name, and returns the exit code. */
  run: (args: string[]) => Promise<number>;
}

/** Calls `parseArgs`, and turns its errors into usage errors. */
export function readArgs<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    if (error instanceof Error && errorCode(error)?.startsWith('ERR_PARSE_ARGS'))
      throw new UsageError(error.message);
    throw error;
  }
}

/** Replaces control characters, so that text from a file or a server cannot send escape codes to the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, '\uFFFD');

const isHelp = (arg: string | undefined) => arg === '--help' || arg === '-h';

function overview(commands: Command[]): string {
  const width = Math.max(...commands.map(({ name }) => name.length));
  const lines = commands.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`);
  return `Usage: volute <command> [options]\n\n${lines.join('\n')}\n\nRun volute <command> --help for its options.`;
}

export async function runCommand(commands: Command[], [typed, ...args]: string[]): Promise<number> {
  const name = typed === '--version' ? 'version' : typed;
  const named = (wanted: string | undefined) => commands.find((candidate) => candidate.name === wanted);
  const command = named(name === 'help' ? args[0] : name);
  if (isHelp(name) || name === 'help' || (command && args.some(isHelp))) {
    console.log(command?.help ?? overview(commands));
    return ExitCode.ok;
  }
  if (!command) {
    console.error(`${name === undefined ? '' : `Unknown command “${name}”.\n\n`}${overview(commands)}`);
    return ExitCode.misused;
  }

  try {
    return await command.run(args);
  } catch (error) {
    if (error instanceof UsageError) {
      console.error(`volute ${name}: ${error.message}\nRun volute ${name} --help for its options.`);
      return ExitCode.misused;
    }
    const problem = setupErrorIn(error);
    if (!problem) throw error;
    console.error(`volute ${name}: ${problem.message}`);
    return ExitCode.failed;
  }
}

/** Reads the values of an option that takes several names from a list, with commas between them or not. */
export function readChoices<Name extends string>(
  option: string,
  typed: string[],
  known: readonly Name[],
): Name[] {
  return typed
    .flatMap((text) => text.split(/[\s,]+/).filter(Boolean))
    .map((text) => {
      const name = known.find((candidate) => candidate === text);
      if (name) return name;
      throw new UsageError(`${option} takes ${known.join(', ')}, not “${text}”.`);
    });
}
