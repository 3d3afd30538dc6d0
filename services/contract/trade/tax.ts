// The tax line of a checkout, a payment, an order, a refund or a document. Needs `Feature.tax`.
import type * as z from 'zod/mini';
import { decimal, int, object, price, text } from '../wire';

export const TaxMode = {
  /** The market had no rate. */
  none: 0,
  /** Prices exclude the tax, so it is added to the total. */
  added: 1,
  /** Prices include the tax, so the total already holds it. */
  included: 2,
  /** Prices exclude the tax, and the buyer is exempt. */
  exempt: 3,
  /** Prices include the tax and the buyer is exempt, so it is taken off the total. Its amount is negative. */
  deducted: 4,
} as const;
export type TaxMode = (typeof TaxMode)[keyof typeof TaxMode];

export const taxLine = object({
  /** A `TaxMode`. */
  mode: int,
  /** What the market calls it, such as VAT. */
  name: text,
  percent: decimal,
  /** The ground for an exemption, such as a certificate's number. */
  exemption: text,
  amount: price,
});
export type TaxLine = z.output<typeof taxLine>;

/** What a tax amount adds to a total of prices. */
export const addedTax = (amount: number, terms: { mode: number } | null): number =>
  terms?.mode === TaxMode.included ? 0 : amount;
