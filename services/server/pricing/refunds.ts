import { fractionOf, sumOf } from './shares';

export interface ClaimedLine {
  /** Units claimed, out of those ordered. */
  claimed: number;
  quantity: number;
  /** What the whole line cost after bundles and coupons, and its share of the order's freight. */
  paid: number;
  freightShare: number;
}

/** Rounds down, so that refunds never exceed what was paid. Freight is refunded for goods that never came. */
export function refundFor(lines: readonly ClaimedLine[], received: boolean) {
  const goods = sumOf(lines, (line) => fractionOf(line.paid, line.claimed, line.quantity));
  const freight = received
    ? 0
    : sumOf(lines, (line) => fractionOf(line.freightShare, line.claimed, line.quantity));
  return { goods, freight, total: goods + freight };
}
