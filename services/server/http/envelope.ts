import { Code } from '../../contract/codes';
import { say } from '../messages';
import { languageOfRequest } from './identify';
import type { Refusal } from './refusal';

// Replies depend on the token, so no cache may keep them.
const headers = { 'Cache-Control': 'no-store' };

export const success = (data: unknown): Response =>
  Response.json({ code: Code.ok, message: '', data: data ?? {}, errorData: {} }, { headers });

/** Business errors travel with HTTP 200, as the protocol has it. */
export function failure(request: Request, refusal: Refusal, status = 200): Response {
  const message = say(languageOfRequest(request), refusal.messageKey, refusal.values);
  return Response.json(
    { code: refusal.code, message, data: {}, errorData: refusal.errorData },
    { status, headers },
  );
}
