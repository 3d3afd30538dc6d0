import type { Order } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { presentTax } from '../../catalogue/tax/terms';
import { refundFor, type PaidUnits } from '../../catalogue/totals/refunds';
import { beforeTax } from '../../catalogue/totals/tax';

/** A refund's goods and freight in the order's prices, and its tax as a line of its own. */
export function presentRefundParts(
  claimed: readonly PaidUnits[],
  received: boolean,
  { taxTerms }: Order,
  viewer: Viewer,
) {
  const untaxed = claimed.map((units) => ({ ...units, ...beforeTax(units, taxTerms) }));
  const { goods, freight, tax } = refundFor(untaxed, received);
  return {
    goods: viewer.major(goods),
    freight: viewer.major(freight),
    tax: presentTax(tax, taxTerms, viewer),
  };
}
