import { and, eq, isNull } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { MAX_REVIEW_PICTURES, type addReviews, type addToReviews } from '../../../contract/content/reviews';
import type { ParamsOf } from '../../../contract/endpoint';
import { OrderState } from '../../../contract/trade/orders';
import { db, now } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { reviews } from '../../schema/content/reviews';
import type { Account } from '../../schema/people/accounts';
import { orderLines } from '../../schema/trade/orders';
import { ownPictures } from '../../people/uploads/own-uploads';
import { isCatalogueLine } from '../../trade/lines/custom-lines';
import { findOwnOrder } from '../../trade/orders/find';
import { wrongOrderState } from '../../trade/orders/update';

type NewReview = ParamsOf<typeof addReviews>['params'][number];
type Addition = ParamsOf<typeof addToReviews>['params'][number];

const keywordsOf = (impression = '') =>
  [...new Set(impression.split(/[,，]/).map((word) => word.trim()))].filter(Boolean);

export async function addReview(account: Account, sent: NewReview): Promise<void> {
  const order = await findOwnOrder(account, sent.orderId, 'review');
  if (order.state !== OrderState.done) throw wrongOrderState(order);
  const lines = await db()
    .select()
    .from(orderLines)
    .where(and(eq(orderLines.orderId, order.id), eq(orderLines.skuId, sent.skuId)));
  const { id: orderLineId, productId, skuId } = found(lines.find(isCatalogueLine), 'order.noSuchLine');
  const added = await db()
    .insert(reviews)
    .values({
      accountId: account.id,
      productId,
      skuId,
      orderLineId,
      comment: sent.comment,
      images: await ownPictures(account.id, sent.image, MAX_REVIEW_PICTURES),
      keywords: keywordsOf(sent.impression),
      overall: sent.star,
      asDescribed: sent.des,
      delivery: sent.delivery,
      service: sent.attitude,
      createdAt: now(),
    })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw new Refusal(Code.alreadyReviewed, 'review.exists');
}

export async function addToReview(account: Account, { commentId, comment, image }: Addition): Promise<void> {
  const own = and(eq(reviews.id, commentId), eq(reviews.accountId, account.id));
  found((await db().select().from(reviews).where(own))[0]);
  const additionImages = await ownPictures(account.id, image, MAX_REVIEW_PICTURES);
  const added = await db()
    .update(reviews)
    .set({ addition: comment, additionImages, addedAt: now() })
    .where(and(own, isNull(reviews.addedAt)))
    .returning();
  if (added.length === 0) throw new Refusal(Code.alreadyReviewed, 'review.additionExists');
}
