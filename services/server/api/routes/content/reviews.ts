import { and, eq, exists, inArray, isNull, or, sql } from 'drizzle-orm';
import * as api from '../../../../contract/content/reviews';
import { Visibility } from '../../../../contract/content/visibility';
import { getStaffReviews, hideReview, showReview } from '../../../../contract/staff/moderation';
import { db, transaction } from '../../../platform/context';
import { found } from '../../../platform/errors/refusal';
import { containsText, containsTranslation } from '../../../platform/queries/conditions';
import { products } from '../../../schema/catalogue/products';
import { reviewLikes, reviews } from '../../../schema/content/reviews';
import { accounts } from '../../../schema/people/accounts';
import { lockAccount } from '../../../people/accounts/lock-account';
import {
  findReviews,
  hasPictures,
  isPublic,
  pageOfReviews,
  publicReviewsOf,
  reviewStatistics,
} from '../../../content/reviews/read';
import { pageOfUnreviewed } from '../../../content/reviews/unreviewed';
import { addReview, addToReview } from '../../../content/reviews/write';
import { route, type Call } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import type { Account } from '../../../schema/people/accounts';

const withPictures = (state: number | undefined) => (state ? hasPictures : undefined);

const ofProductNamed = (term: string) =>
  exists(
    db()
      .select({ id: products.id })
      .from(products)
      .where(and(eq(products.id, reviews.productId), containsTranslation(products.name, term))),
  );

const matchesReview = (term: string) =>
  or(
    containsText(reviews.comment, term),
    containsText(reviews.addition, term),
    inArray(
      reviews.accountId,
      db().select({ id: accounts.id }).from(accounts).where(containsText(accounts.name, term)),
    ),
    ofProductNamed(term),
  );

async function setVisibility(reviewId: number, visibility: Visibility): Promise<void> {
  found((await db().update(reviews).set({ visibility }).where(eq(reviews.id, reviewId)).returning())[0]);
}

/** A form's reviews are saved all together or not at all. */
const saveAllHandler =
  <Item>(write: (account: Account, item: Item) => Promise<void>) =>
  ({ params, viewer }: Call<{ params: Item[] }, 'signedIn'>) =>
    transaction(async () => {
      const account = await lockAccount(viewer.account.id);
      for (const item of params.params) await write(account, item);
    });

export const reviewRoutes = [
  route(api.addReviews, saveAllHandler(addReview)),
  route(api.addToReviews, saveAllHandler(addToReview)),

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
      ...(await reviewStatistics(own)),
      page: await pageOfReviews(and(own, withPictures(params.state)), params, viewer),
    };
  }),

  route(api.getProductReviews, async ({ params, viewer }) => {
    const ofProduct = publicReviewsOf(params.productId);
    const usesWord = params.word ? sql`${reviews.keywords} ? ${params.word}` : undefined;
    const wanted = and(ofProduct, usesWord, withPictures(params.state));
    return { ...(await reviewStatistics(ofProduct)), ...(await pageOfReviews(wanted, params, viewer)) };
  }),

  route(api.getReview, async ({ params, viewer }) => {
    const readable = or(isPublic, eq(reviews.accountId, viewer.account?.id ?? 0));
    return found((await findReviews(and(eq(reviews.id, params.commentId), readable), {}, viewer))[0]);
  }),

  route(api.likeReview, async ({ params, viewer }) => {
    const [review] = await db()
      .select({ reviewId: reviews.id })
      .from(reviews)
      .where(and(eq(reviews.id, params.commentId), isPublic));
    const like = { ...found(review), accountId: viewer.account.id };
    if (params.ifLike) await db().insert(reviewLikes).values(like).onConflictDoNothing();
    else
      await db()
        .delete(reviewLikes)
        .where(and(eq(reviewLikes.reviewId, like.reviewId), eq(reviewLikes.accountId, like.accountId)));
  }),

  route(getStaffReviews, ({ params, viewer }) => {
    const wanted = and(
      params.hidden ? eq(reviews.visibility, Visibility.hidden) : undefined,
      params.search ? matchesReview(params.search) : undefined,
    );
    return pageOfReviews(wanted, params, viewer);
  }),

  staffAction(hideReview, ({ params }) => setVisibility(params.commentId, Visibility.hidden)),
  staffAction(showReview, ({ params }) => setVisibility(params.commentId, Visibility.public)),
];
