// The storefront's protocol sends refusals with HTTP 200. Other systems' tools expect a status that tells, so calls
// made with an API key get one.
import { Code } from '../../../contract/codes';
import type { Refusal } from '../../platform/errors/refusal';
import { failure } from '../../platform/http/envelope';

const STATUSES: Partial<Record<Code, number>> = {
  [Code.parameterMissing]: 400,
  [Code.parameterInvalid]: 400,
  [Code.emptyFile]: 400,
  [Code.tokenInvalid]: 401,
  [Code.forbidden]: 403,
  [Code.notFound]: 404,
  [Code.tooLarge]: 413,
  [Code.tooManyRequests]: 429,
  [Code.busy]: 503,
};

/** Any other refusal means that the state of a record forbids the call. */
const CONFLICT = 409;

/** A key's rate limit starts anew each minute, and a busy server needs only a moment. */
const RETRY_AFTER_SECONDS: Partial<Record<Code, number>> = { [Code.tooManyRequests]: 60, [Code.busy]: 5 };

export function failureForKey(request: Request, refusal: Refusal): Response {
  const response = failure(request, refusal, STATUSES[refusal.code] ?? CONFLICT);
  const seconds = RETRY_AFTER_SECONDS[refusal.code];
  if (seconds) response.headers.set('Retry-After', String(seconds));
  return response;
}
