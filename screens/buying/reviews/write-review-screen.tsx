import { Star } from 'lucide-react';
import { Redirect } from 'wouter';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { usePersist, useQuery } from '../../../services/client';
import { isCustomLine } from '../../../services/contract/trade/lines';
import { OrderState, type OrderDetail } from '../../../services/contract/trade/orders';
import type { ProductReview } from '../../../services/contract/content/reviews';
import { stack } from '../../shared/layout/layout.css';
import { reviewPaths } from '../../shared/paths/buying-paths';
import { LineItem } from '../lines/line-item';
import { OrderPage } from '../orders/order-page';
import { useFocusOnStepChange } from '../../shared/document/use-focus-on-step-change';
import { FollowUpForm } from './follow-up-form';
import { ReviewForm } from './review-form';
import { ReviewPage } from './review-page';
import * as css from './reviews.css';

/** A long order shows this many forms, and the next lines appear as reviews are posted. */
const FORMS_SHOWN = 10;

function OrderReviews({ order, skuId }: { order: OrderDetail; skuId: number | undefined }) {
  const t = useText();
  const lines = order.skus.filter(
    (line) => !line.commentId && !isCustomLine(line) && (!skuId || line.skuId === skuId),
  );
  usePersist('evaluateOrders', { orderId: order.orderId, skus: lines.slice(0, FORMS_SHOWN) });
  const start = useFocusOnStepChange<HTMLDivElement>(lines.length);

  if (order.state !== OrderState.done) return <StateMessage icon={Star} title={t('reviews.tooEarly')} />;
  const toList = <ButtonLink href={reviewPaths.list('reviewed')}>{t('reviews.title')}</ButtonLink>;
  return (
    <div ref={start} tabIndex={-1} className={stack}>
      {lines.length === 0 && <StateMessage icon={Star} title={t('reviews.thanks')} action={toList} />}
      {lines.slice(0, FORMS_SHOWN).map((line) => (
        <Panel key={line.skuId} className={css.sheet}>
          <LineItem line={line} />
          <ReviewForm orderId={order.orderId} line={line} />
        </Panel>
      ))}
      {lines.length > FORMS_SHOWN && <p>{t('order.moreLines', { count: lines.length - FORMS_SHOWN })}</p>}
    </div>
  );
}

function FollowUp({ review: { commentId, orderId, ifAdd } }: { review: ProductReview }) {
  const t = useText();
  if (ifAdd) return <Callout>{t('reviews.added')}</Callout>;
  // The server sends `orderId` only to a review's author.
  return orderId ? (
    <FollowUpForm commentId={commentId} />
  ) : (
    <Redirect to={reviewPaths.detail(commentId)} replace />
  );
}

/** Shows review forms for the lines of `orderId`, or the follow-up form for the review `commentId`. */
export default function WriteReviewScreen() {
  const t = useText();
  const query = useQuery();
  const commentId = query.id('commentId');
  const orderId = query.id('orderId');

  if (commentId) {
    return (
      <ReviewPage commentId={commentId} title={t('reviews.add')}>
        {(review) => <FollowUp review={review} />}
      </ReviewPage>
    );
  }
  if (!orderId) return <Redirect to={reviewPaths.list()} replace />;
  return (
    <OrderPage orderId={orderId} title={t('reviews.write')}>
      {(order) => <OrderReviews order={order} skuId={query.id('skuId')} />}
    </OrderPage>
  );
}
