import { Code } from '../../../contract/codes';
import type { MessageValues } from '../messages';

/** A business error. The caller gets its code, and its message of the `server` bundle in their language. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    readonly messageKey: string,
    readonly values: MessageValues = {},
    /**
     * This is sent unchanged. Parse it with its schema first, and leave out prices unless the viewer may see
     * them.
     */
    readonly errorData: unknown = {},
  ) {
    super(`${code} ${messageKey}`);
  }
}

/**
 * Returns the record, or refuses with "not found". Use it for another user's record too, so that its existence
 * is not revealed.
 */
export function found<Record>(record: Record | undefined, messageKey = 'error.notFound'): Record {
  if (record === undefined) throw new Refusal(Code.notFound, messageKey);
  return record;
}

/** A refusal of something that the caller sent. */
export const invalid = (messageKey: string, values?: MessageValues): Refusal =>
  new Refusal(Code.parameterInvalid, messageKey, values);

/** A database driver refuses a statement that would wait too long, and Drizzle wraps whatever a driver throws. */
export function refusalIn(error: unknown): Refusal | undefined {
  const cause = error instanceof Error && 'query' in error ? error.cause : error;
  return cause instanceof Refusal ? cause : undefined;
}
