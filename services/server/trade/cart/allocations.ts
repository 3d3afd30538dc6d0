import { mergeAllocations, type Allocation } from '../../../contract/trade/allocations';
import { resizedAllocations } from '../lines/allocation-rules';
import type { WantedLine } from '../lines/wanted-lines';
import type { RemovedLine } from './cart';

/**
 * A line that is ordered from the cart keeps the cart's allocations unless it brings its own, so a client that
 * knows nothing of them does not lose them.
 */
export function withCartAllocations(lines: WantedLine[], fromCart: readonly RemovedLine[]): WantedLine[] {
  const allocated = fromCart.filter(({ allocations }) => allocations.length > 0);
  const bySku = new Map(allocated.map((line) => [line.skuId, line]));
  return lines.map((line) => {
    const inCart = line.allocations?.length ? undefined : bySku.get(line.skuId);
    return inCart ? { ...line, allocations: resizedAllocations(inCart, line.quantity) } : line;
  });
}

/** An earlier order's dates belong to that order, while its pump tags and references still apply. */
export const withoutDates = (allocations: readonly Allocation[]): Allocation[] =>
  mergeAllocations(allocations.map((allocation) => ({ ...allocation, needBy: '' })));
