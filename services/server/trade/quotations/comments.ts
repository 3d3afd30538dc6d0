import { and, desc, eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import { isUnsent } from '../../../contract/trade/quotation-states';
import { QUOTATION_LIMITS, type commentOnQuotation } from '../../../contract/trade/quotations';
import { db, now } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { nested, subquery } from '../../platform/queries/nested';
import { totalOfRows } from '../../platform/queries/paging';
import type { Account } from '../../schema/people/accounts';
import { quotationAttachments, quotationEvents, type Quotation } from '../../schema/trade/quotations';
import { isStaff } from '../../people/accounts/viewer';
import { recordEvent } from './events';
import { updateQuotation } from './find';
import { stateRefusal } from './states';

const filesOfEvent = nested(
  subquery
    .select({ id: quotationAttachments.id })
    .from(quotationAttachments)
    .where(eq(quotationAttachments.eventId, quotationEvents.id)),
);

/** `quotation` must be locked. */
export async function addComment(
  quotation: Quotation,
  author: Account,
  { text = '', attachmentIds = [] }: ParamsOf<typeof commentOnQuotation>,
): Promise<void> {
  if (isUnsent(quotation.state)) throw stateRefusal(quotation);
  if (!text && attachmentIds.length === 0) throw new Refusal(Code.parameterMissing, 'quotation.emptyComment');

  const [last] = await db()
    .select({ comment: quotationEvents, files: filesOfEvent, total: totalOfRows })
    .from(quotationEvents)
    .where(and(eq(quotationEvents.quotationId, quotation.id), eq(quotationEvents.kind, 'comment')))
    .orderBy(desc(quotationEvents.id))
    .limit(1);
  const isRepeat =
    last?.comment.accountId === author.id &&
    last.comment.revision === quotation.revision &&
    last.comment.text === text &&
    attachmentIds.every((id) => last.files.some((file) => file.id === id));
  if (isRepeat) return;
  if (last && last.total >= QUOTATION_LIMITS.comments) {
    throw new Refusal(Code.tooLarge, 'quotation.tooManyComments', { limit: QUOTATION_LIMITS.comments });
  }

  await updateQuotation(quotation, { unanswered: !isStaff(author), updatedAt: now() });
  await recordEvent(quotation, author, { kind: 'comment', text, attachmentIds });
}
