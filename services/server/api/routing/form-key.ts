import { Code } from '../../../contract/codes';
import { FORM_KEY_HEADER } from '../../../contract/staff/editable';
import { db, now } from '../../platform/context';
import { digest } from '../../platform/digest';
import { DAY, later } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import { rateLimits } from '../../schema/people/accounts';

const REMEMBERED_MS = 7 * DAY;

/**
 * Lets a desk form be saved once, so that sending it again after a lost reply makes no second record. Call it in
 * the change's transaction: a refusal then frees the key, and a repeat waits for an attempt that is still running.
 * The key is kept as a rate limit of one, which the hourly clean-up removes.
 */
export async function claimFormKey(request: Request, accountId: number): Promise<void> {
  const sent = request.headers.get(FORM_KEY_HEADER);
  if (!sent) return;
  const key = `form:${accountId}:${digest(sent)}`;
  const claimed = await db()
    .insert(rateLimits)
    .values({ key, count: 1, resetsAt: later(now(), REMEMBERED_MS) })
    .onConflictDoNothing()
    .returning();
  if (claimed.length === 0) throw new Refusal(Code.alreadySaved, 'desk.alreadySaved');
}
