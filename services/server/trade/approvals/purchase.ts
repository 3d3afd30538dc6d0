import type { PurchaseTerms } from '../../schema/trade/approvals';
import type { Checkout } from '../../schema/trade/orders';
import type { OrderDetails } from '../checkout/place-orders';

/** A stored request, worked out again for its requester. */
export interface PendingPurchase {
  terms: PurchaseTerms;
  /** Makes the orders on exactly those terms. */
  place: (details: OrderDetails) => Promise<Checkout>;
}

/** With `locked`, the purchase takes the locks that keep its terms true until the transaction ends. */
export type Reading = 'locked' | 'unlocked';
