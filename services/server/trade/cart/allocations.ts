import { and, sql } from 'drizzle-orm';
import { mergeAllocations, type Allocation } from '../../../contract/trade/allocations';
import { db } from '../../platform/context';
import { cartLines } from '../../schema/trade/cart';
import { resizedAllocations } from '../lines/allocation-rules';
import type { WantedLine } from '../lines/wanted-lines';
import { inCartOf } from './cart';

/**
 * A line that is ordered from the cart keeps the cart's allocations unless it brings its own, so a client that
 * knows nothing of them does not lose them. Call this before the lines leave the cart.
 */
export async function withCartAllocations(
  accountId: number,
  lines: WantedLine[],
  fromCart: readonly WantedLine[],
): Promise<WantedLine[]> {
  const skuIds = fromCart.filter(({ allocations }) => !allocations?.length).map(({ skuId }) => skuId);
  if (skuIds.length === 0) return lines;
  const allocated = await db()
    .select()
    .from(cartLines)
    .where(and(inCartOf(accountId, skuIds), sql`${cartLines.allocations} <> '[]'`));
  const bySku = new Map(allocated.map((line) => [line.skuId, line]));
  return lines.map((line) => {
    const inCart = bySku.get(line.skuId);
    return inCart ? { ...line, allocations: resizedAllocations(inCart, line.quantity) } : line;
  });
}

/** An earlier order's dates belong to that order, while its pump tags and references still apply. */
export const withoutDates = (allocations: readonly Allocation[]): Allocation[] =>
  mergeAllocations(allocations.map((allocation) => ({ ...allocation, needBy: '' })));
