export type Failure =
  /** No reply: the connection failed or the call timed out. */
  | { kind: 'network'; timedOut: boolean }
  | { kind: 'http'; status: number }
  /** The server understood and refused. */
  | { kind: 'refused'; code: string; errorData: unknown }
  /** The reply is not in the protocol's envelope. */
  | { kind: 'unreadable' };

export class ApiError extends Error {
  constructor(
    readonly failure: Failure,
    /** What the server said, fit to show to the buyer. */
    readonly serverMessage = '',
  ) {
    super(serverMessage || JSON.stringify(failure));
    this.name = 'ApiError';
  }
}

/** Rethrows an error from `fetch` or from reading a body. Before Chrome 124, a timeout is reported as an abort. */
export function throwNetworkFailure(cause: unknown): never {
  const timedOut = cause instanceof Error && ['TimeoutError', 'AbortError'].includes(cause.name);
  throw new ApiError({ kind: 'network', timedOut });
}

/** Only a refusal proves that the server changed nothing. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && error.failure.kind === 'refused';

/** The refusal behind an error, if the server refused with one of these codes. */
export function refusal(
  error: unknown,
  ...codes: string[]
): { code: string; errorData: unknown } | undefined {
  if (!(error instanceof ApiError) || error.failure.kind !== 'refused') return undefined;
  return codes.includes(error.failure.code) ? error.failure : undefined;
}
