import { withQuery, type ProductKey } from '../../../engine/links/paths';
import type { DocumentKind } from '../../../services/contract/trade/documents';
import { PayTarget } from '../../../services/contract/trade/pay-target';
import { USER_CENTER_ROUTES } from './user-center-paths';

/** The routes from checkout to review. Link to them with the builders below. */
export const BUYING_ROUTES = {
  checkout: '/placeOrder',
  payment: '/orderResult',
  proforma: '/proforma',
  document: '/document',
  order: '/orderDetail',
  afterSale: '/afterSale',
  writeReview: '/evaluate',
  addToReview: '/addEvaluate',
  review: '/evaluateDetail',
};

/** A purchase of one sku from its product page, which bypasses the cart. */
export interface DirectPurchase extends ProductKey {
  number: number;
  /** The value 1 buys at the list price instead of the sku's offer. */
  ifListPrice?: number;
}

const placeOrder = (query: Record<string, number | undefined>) => withQuery(BUYING_ROUTES.checkout, query);

export const checkoutPath = {
  /** Checks out the cart's selected lines. */
  cart: () => placeOrder({}),

  buyNow: (purchase: DirectPurchase) => placeOrder({ ...purchase }),

  /** Buys a group-buy item alone, at its usual price. */
  buyAlone: (purchase: DirectPurchase) => placeOrder({ ...purchase, ifWork: 1 }),

  /** Joins the open group `collageId`, or starts a new group if that is not given. */
  group: (purchase: DirectPurchase, shopGroupWorkId: number, collageId?: number) =>
    placeOrder({ ...purchase, shopGroupWorkId, collageId }),
};

/** Builds links to the page that takes a payment and then shows its result. */
export const paymentPath = {
  /** Pays for a whole checkout, by the id that `order/submit` returned. */
  ofCheckout: (orderId: number) => withQuery(BUYING_ROUTES.payment, { orderId, type: PayTarget.checkout }),
  /** Pays for one shop's order. If the server supports it, the page covers that order's whole checkout. */
  ofOrder: (orderId: number) => withQuery(BUYING_ROUTES.payment, { orderId, type: PayTarget.order }),
};

export const proformaPath = (orderId?: number): string => withQuery(BUYING_ROUTES.proforma, { orderId });

/** `id` is that of the quotation, the order, the shipment, the invoice or the credit note. */
export const documentPath = (kind: DocumentKind, id: number): string =>
  withQuery(BUYING_ROUTES.document, { kind, id });

export type OrderTab = 'all' | 'payment' | 'shipment' | 'receipt' | 'review' | 'group' | 'done' | 'closed';

export const orderPaths = {
  list: (tab?: OrderTab) => withQuery(USER_CENTER_ROUTES.orders, { tab }),
  detail: (orderId: number) => withQuery(BUYING_ROUTES.order, { orderId }),
};

export const invoicesPath = (keyword?: string): string => withQuery(USER_CENTER_ROUTES.invoices, { keyword });

export const afterSalePaths = {
  list: () => USER_CENTER_ROUTES.claims,
  apply: (orderId: number) => withQuery(BUYING_ROUTES.afterSale, { orderId }),
  detail: (afterId: number) => withQuery(BUYING_ROUTES.afterSale, { afterId }),
};

export const reviewPaths = {
  list: (tab?: 'reviewed') => withQuery(USER_CENTER_ROUTES.reviews, { tab }),
  /** Reviews one line of the order or, without `skuId`, all its unreviewed lines. */
  write: (orderId: number, skuId?: number) => withQuery(BUYING_ROUTES.writeReview, { orderId, skuId }),
  addTo: (commentId: number) => withQuery(BUYING_ROUTES.addToReview, { commentId }),
  detail: (commentId: number) => withQuery(BUYING_ROUTES.review, { commentId }),
};

export const enquiryPath = (enquiryId: number): string =>
  withQuery(USER_CENTER_ROUTES.enquiries, { enquiryId });
