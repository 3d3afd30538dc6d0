import { and, eq, exists, isNull, sql } from 'drizzle-orm';
import * as api from '../../contract/reviews';
import { lockAccount } from '../accounts/lock';
import { db, transaction } from '../context';
import { containsTranslation } from '../database/text-match';
import { found } from '../http/refusal';
import { route, type Call } from '../http/route';
import { products } from '../products/tables';
import { findReviews, hasPictures, pageOfReviews, summaryOf } from './read';
import { reviewLikes, reviews } from './tables';
import { pageOfUnreviewed } from './unreviewed';
import { addReview, addToReview } from './write';

const withPictures = (state: number | undefined) => (state ? hasPictures : undefined);

const ofProductNamed = (term: string) =>
  exists(
    db()
      .select({ id: products.id })
      .from(products)
      .where(and(eq(products.id, reviews.productId), containsTranslation(products.name, term))),
  );

/** A form's reviews are saved all together or not at all. */
const writingEach =
  <Item>(write: (accountId: number, item: Item) => Promise<void>) =>
  ({ params, viewer }: Call<{ params: Item[] }, 'signedIn'>) =>
    transaction(async () => {
      const { id } = await lockAccount(viewer.account.id);
      for (const item of params.params) await write(id, item);
    });

export const reviewRoutes = [
  route(api.addReviews, writingEach(addReview)),
  route(api.addToReviews, writingEach(addToReview)),

  route(api.getReviewTab, async ({ params, viewer }) => {
    if (params.type === api.ReviewTab.toReview) return { page: await pageOfUnreviewed(params, viewer) };
    const wanted = and(
      eq(reviews.accountId, viewer.account.id),
      params.type === api.ReviewTab.awaitingAddition ? isNull(reviews.addedAt) : undefined,
      params.search ? ofProductNamed(params.search) : undefined,
      withPictures(params.state),
    );
    return { page: await pageOfReviews(wanted, params, viewer) };
  }),

  route(api.getOwnReviews, async ({ params, viewer }) => {
    const own = eq(reviews.accountId, viewer.account.id);
    return {
      ...(await summaryOf(own)),
      page: await pageOfReviews(and(own, withPictures(params.state)), params, viewer),
    };
  }),

  route(api.getProductReviews, async ({ params, viewer }) => {
    const ofProduct = eq(reviews.productId, params.productId);
    const usesWord = params.word ? sql`${reviews.keywords} ? ${params.word}` : undefined;
    const wanted = and(ofProduct, usesWord, withPictures(params.state));
    return { ...(await summaryOf(ofProduct)), ...(await pageOfReviews(wanted, params, viewer)) };
  }),

  route(api.getReview, async ({ params, viewer }) =>
    found((await findReviews(eq(reviews.id, params.commentId), {}, viewer))[0]),
  ),

  route(api.likeReview, async ({ params, viewer }) => {
    const [review] = await db()
      .select({ reviewId: reviews.id })
      .from(reviews)
      .where(eq(reviews.id, params.commentId));
    const like = { ...found(review), accountId: viewer.account.id };
    if (params.ifLike) await db().insert(reviewLikes).values(like).onConflictDoNothing();
    else
      await db()
        .delete(reviewLikes)
        .where(and(eq(reviewLikes.reviewId, like.reviewId), eq(reviewLikes.accountId, like.accountId)));
  }),
];
