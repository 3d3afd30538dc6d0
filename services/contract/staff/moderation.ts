// The staff desk's calls that hide what buyers wrote and disable their accounts. They need `Feature.staffDesk`.
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { productReviewFields } from '../content/reviews';
import { nothing, object, page } from '../wire';

const ofQuestion = { problemId: param.id };
const ofAnswer = { answerId: param.id };
const ofReview = { commentId: param.id };
const ofBuyer = { buyerUserId: param.id };

/** Hiding a question hides its answers too. */
export const hideQuestion = staffEndpoint('POST', '/staff/question/hide', 'posts:write', ofQuestion, nothing);
export const showQuestion = staffEndpoint('POST', '/staff/question/show', 'posts:write', ofQuestion, nothing);

export const hideAnswer = staffEndpoint('POST', '/staff/answer/hide', 'posts:write', ofAnswer, nothing);
export const showAnswer = staffEndpoint('POST', '/staff/answer/show', 'posts:write', ofAnswer, nothing);

/** A hidden review counts in none of its product's totals, ratings or key words. */
export const hideReview = staffEndpoint('POST', '/staff/review/hide', 'posts:write', ofReview, nothing);
export const showReview = staffEndpoint('POST', '/staff/review/show', 'posts:write', ofReview, nothing);

/** Newest first. */
export const getStaffReviews = staffEndpoint(
  'GET',
  '/staff/review/getAll',
  'posts:write',
  {
    hidden: param.optional(param.flag),
    /** Words of the review, its author's name or the product's. */
    search: param.optional(param.text(100)),
    ...param.paged,
  },
  page(object(productReviewFields)),
);

/** Ends the buyer's sessions and refuses their logins. Their orders and posts stay as they are. */
export const disableBuyer = staffEndpoint(
  'POST',
  '/staff/buyer/disable',
  'customers:write',
  ofBuyer,
  nothing,
);
export const enableBuyer = staffEndpoint('POST', '/staff/buyer/enable', 'customers:write', ofBuyer, nothing);
