/** A fault in how the server was started, which its operator can mend. Shown without a stack trace. */
export class SetupError extends Error {
  static because(what: string, cause: unknown): SetupError {
    const reason = cause instanceof Error ? cause.message || errorCode(cause) : String(cause);
    return new SetupError(`${what}: ${reason}`, { cause });
  }
}

/** The `code` of a system error, such as `ENOENT`. */
export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;
