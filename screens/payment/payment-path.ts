import { withQuery } from '../../engine/links/paths';
import { PayTarget } from '../../services/contract/payment';

/** The page that takes a payment and then shows how it ended. */
export const paymentPath = {
  /** Everything that one checkout ordered, by the id that `order/submit` returned. */
  ofCheckout: (orderId: number) => withQuery('/orderResult', { orderId, type: PayTarget.checkout }),
  /** One shop's order. */
  ofOrder: (orderId: number) => withQuery('/orderResult', { orderId, type: PayTarget.order }),
};
