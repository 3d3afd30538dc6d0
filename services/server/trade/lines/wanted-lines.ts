import { Code } from '../../../contract/codes';
import { mergeAllocations, type Allocation, type LineDetails } from '../../../contract/trade/allocations';
import { MAX_LINES, MAX_QUANTITY } from '../../../contract/trade/lines';
import { groupBy } from '../../platform/collections';
import { Refusal } from '../../platform/errors/refusal';
import { sumOf } from '../../catalogue/totals/shares';
import { assertAllocationsFit } from './allocation-rules';

export interface WantedLine {
  skuId: number;
  quantity: number;
  /** The buyer declines the sku's campaign, and with it the campaign's limit, quota and deadline. */
  atListPrice?: boolean;
  allocations?: Allocation[] | undefined;
}

interface SentLine {
  skuId: number;
  number: number;
  ifListPrice?: number | undefined;
  allocations?: readonly (Partial<LineDetails> & { number: number })[] | undefined;
}

export function wantedLine({ skuId, number, ifListPrice, allocations: sent = [] }: SentLine): WantedLine {
  const allocations = mergeAllocations(sent);
  assertAllocationsFit(allocations, number);
  return { skuId, quantity: number, atListPrice: ifListPrice === 1, allocations };
}

/** Merges the sent lines by sku, so that naming a sku twice cannot get past a limit. */
export function wantedLines(sent: readonly SentLine[]): WantedLine[] {
  const lines = [...groupBy(sent, (line) => line.skuId)].map(([skuId, same]) => ({
    skuId,
    quantity: sumOf(same, (line) => line.number),
    atListPrice: same.some((line) => line.ifListPrice === 1),
    allocations: mergeAllocations(same.flatMap((line) => line.allocations ?? [])),
  }));
  if (lines.length > MAX_LINES) {
    throw new Refusal(Code.parameterInvalid, 'error.parameterTooMany', { name: 'skus', limit: MAX_LINES });
  }
  if (lines.some(({ quantity }) => quantity > MAX_QUANTITY)) {
    throw new Refusal(Code.parameterInvalid, 'error.parameterTooBig', {
      name: 'number',
      limit: MAX_QUANTITY,
    });
  }
  for (const line of lines) assertAllocationsFit(line.allocations, line.quantity);
  return lines;
}
