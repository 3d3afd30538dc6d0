import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { ATTACHMENT_TYPES, QUOTATION_LIMITS, type Attachment } from '../../../contract/trade/quotations';
import { db, now } from '../../platform/context';
import { DAY, HOUR, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import type { Job } from '../../platform/jobs';
import { inIds } from '../../platform/queries/conditions';
import { onlyRow } from '../../platform/queries/only-row';
import type { Account } from '../../schema/people/accounts';
import {
  quotationAttachments as attachments,
  quotationEvents,
  quotations,
} from '../../schema/trade/quotations';
import { countAttempt } from '../../people/accounts/rate-limits';
import { readableBy } from './find';

const UPLOADS_PER_DAY = 100;
const MAX_NAME_LENGTH = 200;
const UNSENT_KEPT_FOR = 7 * DAY;

/** Control characters and direction marks could disguise a file's type, and a slash would name a folder. */
const UNSAFE_IN_NAME = /[\p{Cc}\p{Bidi_Control}\p{Surrogate}/\\]/u;

export const ATTACHMENT_FIELDS = {
  attachmentId: attachments.id,
  name: attachments.name,
  size: attachments.size,
};

function assertAttachable({ name, size }: File): void {
  if (name.length > MAX_NAME_LENGTH || UNSAFE_IN_NAME.test(name)) {
    throw new Refusal(Code.parameterInvalid, 'quotation.file.badName', { limit: MAX_NAME_LENGTH });
  }
  if (!ATTACHMENT_TYPES.some((type) => name.toLowerCase().endsWith(`.${type}`))) {
    const types = ATTACHMENT_TYPES.join(', ');
    throw new Refusal(Code.parameterInvalid, 'quotation.file.badType', { name, types });
  }
  if (size === 0) throw new Refusal(Code.emptyFile, 'upload.empty');
  if (size > QUOTATION_LIMITS.attachmentBytes) {
    throw new Refusal(Code.tooLarge, 'error.tooLarge', {
      kilobytes: QUOTATION_LIMITS.attachmentBytes / 1024,
    });
  }
}

/** A drawing must arrive as it was sent, so the server neither opens nor converts it. */
export async function saveAttachment(file: File, { id: accountId }: Account): Promise<Attachment> {
  assertAttachable(file);
  await countAttempt([{ key: `attachment:${accountId}`, max: UPLOADS_PER_DAY, windowMs: DAY }]);
  const { name, size } = file;
  const content = Buffer.from(await file.arrayBuffer());
  return onlyRow(
    await db()
      .insert(attachments)
      .values({ accountId, name, size, content, createdAt: now() })
      .returning(ATTACHMENT_FIELDS),
  );
}

const isUnsentUploadOf = (accountId: number) =>
  and(isNull(attachments.eventId), eq(attachments.accountId, accountId));

/** A message takes only its author's own uploads, each of them once. */
export async function attachTo(event: { id: number; accountId: number }, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const attached = await db()
    .update(attachments)
    .set({ eventId: event.id })
    .where(and(inIds(attachments.id, ids), isUnsentUploadOf(event.accountId)))
    .returning({ id: attachments.id });
  if (attached.length < new Set(ids).size) throw new Refusal(Code.parameterInvalid, 'quotation.file.gone');
}

export async function readAttachment(attachmentId: number, reader: Account) {
  const [file] = await db()
    .select({ name: attachments.name, content: attachments.content })
    .from(attachments)
    .leftJoin(quotationEvents, eq(quotationEvents.id, attachments.eventId))
    .leftJoin(quotations, eq(quotations.id, quotationEvents.quotationId))
    .where(
      and(
        eq(attachments.id, attachmentId),
        or(
          isUnsentUploadOf(reader.id),
          and(eq(quotations.id, quotationEvents.quotationId), readableBy(reader)),
        ),
      ),
    );
  return found(file);
}

export const removeUnsentAttachments: Job = {
  name: 'remove attachments that no message carries',
  everyMs: HOUR,
  async run() {
    await db()
      .delete(attachments)
      .where(and(isNull(attachments.eventId), lt(attachments.createdAt, later(now(), -UNSENT_KEPT_FOR))));
  },
};
