import { fractionOf, sumOf } from './shares';
import type { LineTax } from './tax';

/** Units of an order line, what they cost after bundles, coupons and tax, and their share of the order's freight. */
export interface PaidUnits extends LineTax {
  quantity: number;
  paid: number;
  freightShare: number;
}

/** What is left of a line once the units of other claims are taken out. */
export const remainderOf = (line: PaidUnits, claimed: readonly PaidUnits[]): PaidUnits => ({
  quantity: line.quantity - sumOf(claimed, (units) => units.quantity),
  paid: line.paid - sumOf(claimed, (units) => units.paid),
  freightShare: line.freightShare - sumOf(claimed, (units) => units.freightShare),
  tax: line.tax - sumOf(claimed, (units) => units.tax),
  freightTax: line.freightTax - sumOf(claimed, (units) => units.freightTax),
});

/** Rounds down. The odd minor units stay in the remainder, so the claim for the last units gets them. */
export const takeUnits = (remainder: PaidUnits, quantity: number): PaidUnits => ({
  quantity,
  paid: fractionOf(remainder.paid, quantity, remainder.quantity),
  freightShare: fractionOf(remainder.freightShare, quantity, remainder.quantity),
  tax: fractionOf(remainder.tax, quantity, remainder.quantity),
  freightTax: fractionOf(remainder.freightTax, quantity, remainder.quantity),
});

/** Freight is refunded only for goods that never came. `tax` is the part of `total` that is tax. */
export function refundFor(claimed: readonly PaidUnits[], received: boolean) {
  const goods = sumOf(claimed, (units) => units.paid);
  const freight = received ? 0 : sumOf(claimed, (units) => units.freightShare);
  const tax = sumOf(claimed, (units) => units.tax + (received ? 0 : units.freightTax));
  return { goods, freight, tax, total: goods + freight };
}
