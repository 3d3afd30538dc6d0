import { Code } from '../../../../contract/codes';
import { digest } from '../../../platform/digest';
import { Refusal } from '../../../platform/errors/refusal';

/** Orders change these fields constantly. If the revision covered them, a popular record could never be saved. */
const COUNTERS = new Set(['stock', 'stockSeen', 'sold', 'claimed']);
const withoutCounters = (key: string, value: unknown) => (COUNTERS.has(key) ? undefined : value);

/** The revision is a hash of the content, so it also detects changes made outside the desk, such as an import. */
export const revisionOf = (content: object): string =>
  digest(JSON.stringify(content, withoutCounters)).slice(0, 16);

/** Call it while the record is locked. */
export function assertUnchanged(seen: string | undefined, current: string): void {
  if (seen !== current) throw new Refusal(Code.staleVersion, 'desk.stale');
}
