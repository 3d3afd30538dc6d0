// Links to the payment page need this, and every page has those. They need none of the payment's calls.

/** What a payment's `orderId` names, and so what it covers. */
export const PayTarget = {
  /** The parent that `order/submit` returns. */
  checkout: 1,
  /** One shop's order, paid apart from the rest of its checkout. */
  order: 2,
  /** One shop's order, standing for its whole checkout. Needs `Feature.checkoutPayment`. */
  checkoutOfOrder: 3,
} as const;
