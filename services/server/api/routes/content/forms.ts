import { eq } from 'drizzle-orm';
import { sendForm } from '../../../../contract/content/forms';
import { checkSentForm } from '../../../content/forms/published-form';
import { countAttempt } from '../../../people/accounts/rate-limits';
import { db, now, transaction } from '../../../platform/context';
import { digest } from '../../../platform/digest';
import { DAY, HOUR } from '../../../platform/durations';
import { enquiries } from '../../../schema/trade/enquiries';
import { route } from '../../routing/route';
import { announce } from '../../../platform/events';

/** Anyone can send a form. The limit for a page bounds what many addresses together can store. */
const LIMITS = { perAddressAndHour: 10, perPageAndDay: 1000 };

/** Enough for the longest answers to a form of 30 messages, in any script. */
const MAX_BODY_BYTES = 512 * 1024;

export const formRoutes = [
  route(
    sendForm,
    async ({ params, viewer, clientAddress }) => {
      // A repeat succeeds even if the page has changed since, or the sender has reached the limit.
      const sendDigest = digest(JSON.stringify(params));
      if ((await db().$count(enquiries, eq(enquiries.sendDigest, sendDigest))) > 0) return;

      const { canvasId, title, answers } = params;
      const page = await checkSentForm(params, viewer);
      await countAttempt([
        { key: `form:${clientAddress}`, max: LIMITS.perAddressAndHour, windowMs: HOUR },
        { key: `form-page:${canvasId}`, max: LIMITS.perPageAndDay, windowMs: DAY },
      ]);
      await transaction(async () => {
        const [added] = await db()
          .insert(enquiries)
          .values({
            accountId: viewer.account?.id,
            lines: [],
            form: { page, title, language: viewer.language, answers },
            sendDigest,
            createdAt: now(),
          })
          .onConflictDoNothing({ target: enquiries.sendDigest })
          .returning({ enquiryId: enquiries.id });
        if (added) await announce({ type: 'enquiry.created', data: added });
      });
    },
    { maxBodyBytes: MAX_BODY_BYTES },
  ),
];
