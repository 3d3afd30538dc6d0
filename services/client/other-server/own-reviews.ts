// Other servers list every line ever ordered as awaiting a review. Their `comment/getById` tells neither whose
// review it is nor its addition, and they write over an addition when they are sent another.
import { Feature } from '../../contract/site/capabilities';
import { request, type ParamsOf } from '../../contract/endpoint';
import { getOrders, OrderState, type Order } from '../../contract/trade/orders';
import { getReview, getReviewTab, ReviewTab, type ProductReview } from '../../contract/content/reviews';
import { sessionAtom } from '../atoms';
import { useApi, type ApiState } from '../use-api';
import { useCapabilities } from '../use-mall';
import { useAtomValue } from '../use-atom';
import { useEveryPage } from './use-every-page';

type State<Data> = Pick<ApiState<Data>, 'data' | 'error' | 'refresh'>;

/** Undefined until the server has said what it can do. */
const useTracksReviews = () => useCapabilities()?.includes(Feature.reviewTracking);

const unreviewedLines = ({ skus, ...order }: Order): ProductReview[] =>
  skus
    .filter((line) => !line.commentId)
    .map(({ image, price, ...line }) =>
      getReview.reply.parse({ ...line, ...order, productImage: image, productPrice: price }),
    );

/** One page of a `ReviewTab`. */
export function useReviewTab(
  params: ParamsOf<typeof getReviewTab> & { page: number; pageSize: number },
): State<{ total: number; list: ProductReview[] }> {
  const tracksReviews = useTracksReviews();
  const isListed = params.type !== ReviewTab.toReview || tracksReviews;
  const listed = useApi(isListed ? request(getReviewTab, params) : undefined);
  const doneOrders = useEveryPage(
    isListed === false ? request(getOrders, { state: OrderState.done }) : undefined,
    (page) => page,
  );
  if (isListed) return { ...listed, data: listed.data?.page };

  const lines = doneOrders.data?.flatMap(unreviewedLines);
  const end = params.page * params.pageSize;
  return {
    ...doneOrders,
    data: lines && { total: lines.length, list: lines.slice(end - params.pageSize, end) },
  };
}

/** A review with its addition. It has an `orderId` only if it is the viewer's own. */
export function useReview(commentId: number): State<ProductReview> {
  const tracksReviews = useTracksReviews();
  const isSignedIn = useAtomValue(sessionAtom) !== null;
  const review = useApi(request(getReview, { commentId }));
  const ownReviews = useEveryPage(
    tracksReviews === false && isSignedIn ? request(getReviewTab, { type: ReviewTab.reviewed }) : undefined,
    (reply) => reply.page,
  );
  if (tracksReviews || !isSignedIn) return review;

  const own = ownReviews.data?.find((each) => each.commentId === commentId);
  return {
    data: ownReviews.data && review.data && { ...review.data, ...own, impression: review.data.impression },
    error: review.error ?? ownReviews.error,
    refresh() {
      review.refresh();
      ownReviews.refresh();
    },
  };
}
