import { DrizzleQueryError } from 'drizzle-orm';
import { SetupError } from '../setup-error';

function describe(error: unknown): string {
  if (error instanceof SetupError) return error.message;
  // Its own message lists the parameters, which may be personal data.
  if (error instanceof DrizzleQueryError) return `${error.query}\n${describe(error.cause)}`;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

export function reportToConsole(during: string, error: unknown): void {
  console.error(`${new Date().toISOString()} Failed: ${during}\n${describe(error)}`);
}
