import { eq, sql } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { Code } from '../../../contract/codes';
import { db, now } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { onlyRow } from '../../platform/queries/only-row';
import { orderAttachments } from '../../schema/trade/attachments';
import type { Order } from '../../schema/trade/orders';
import { readUpload } from '../../people/uploads/save-upload';
import { PDF_SIGNATURE } from '../../people/uploads/validate-upload';
import { notifyAboutOrder } from '../orders/notifications';

const MAX_ATTACHMENTS = 100;
const MAX_NAME_LENGTH = 120;
/** A PDF's end mark lies within this many bytes of its end. */
const TRAILER_BYTES = 1024;

const ATTACHED = { title: 'news.attached.title', body: 'news.attached.body', mail: true };

export interface Pdf {
  fileName: string;
  content: Buffer;
  digest: string;
}

/** The bytes are kept as they are, so that a signature in them stays valid. Call it before any transaction. */
export async function readPdf(file: File): Promise<Pdf> {
  const content = await readUpload(file);
  if (content.length === 0) throw new Refusal(Code.emptyFile, 'upload.empty');
  const isWhole = content.subarray(-TRAILER_BYTES).includes('%%EOF');
  if (!PDF_SIGNATURE.test(content.toString('latin1', 0, 16)) || !isWhole) {
    throw new Refusal(Code.parameterInvalid, 'document.notPdf');
  }
  // The name is that of the buyer's download, so it must end in .pdf and hide nothing.
  const name = file.name.replace(/\.pdf$/i, '').replaceAll(/[\p{C}/\\]/gu, '_') || 'document';
  if (name.length > MAX_NAME_LENGTH)
    throw new Refusal(Code.parameterInvalid, 'document.longName', { limit: MAX_NAME_LENGTH });
  return { fileName: `${name}.pdf`, content, digest: createHash('sha256').update(content).digest('hex') };
}

/** Lists an order's attachments, without their content. */
export const attachmentsOf = (order: Order) =>
  db()
    .select({
      id: orderAttachments.id,
      title: orderAttachments.title,
      digest: orderAttachments.digest,
      createdAt: orderAttachments.createdAt,
      size: sql<number>`octet_length(${orderAttachments.content})`,
    })
    .from(orderAttachments)
    .where(eq(orderAttachments.orderId, order.id))
    .orderBy(orderAttachments.id);

/** Attaches a PDF to a locked order, tells the buyer, and returns its id. The same bytes are attached only once. */
export async function attachToOrder(order: Order, pdf: Pdf, title = pdf.fileName): Promise<number> {
  const earlier = await attachmentsOf(order);
  const same = earlier.find(({ digest }) => digest === pdf.digest);
  if (same) {
    await db().update(orderAttachments).set({ title }).where(eq(orderAttachments.id, same.id));
    return same.id;
  }
  if (earlier.length >= MAX_ATTACHMENTS)
    throw new Refusal(Code.tooLarge, 'document.tooMany', { limit: MAX_ATTACHMENTS });
  const { id } = onlyRow(
    await db()
      .insert(orderAttachments)
      .values({ ...pdf, title, orderId: order.id, createdAt: now() })
      .returning({ id: orderAttachments.id }),
  );
  await notifyAboutOrder(order, ATTACHED, { title });
  return id;
}

/** It checks no access: the caller must find its order for the viewer. */
export const findAttachment = async (id: number) =>
  found((await db().select().from(orderAttachments).where(eq(orderAttachments.id, id)))[0], 'order.notFound');

/** Returns what was removed, for the log. */
export async function deleteAttachment(id: number) {
  const { orderId, title, fileName } = orderAttachments;
  const [removed] = await db()
    .delete(orderAttachments)
    .where(eq(orderAttachments.id, id))
    .returning({ orderId, title, fileName });
  return found(removed);
}
