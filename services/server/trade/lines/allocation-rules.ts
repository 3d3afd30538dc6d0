import { Code } from '../../../contract/codes';
import {
  allocatedUnits,
  MAX_ALLOCATIONS,
  resizeAllocations,
  type Allocation,
} from '../../../contract/trade/allocations';
import { Refusal } from '../../platform/errors/refusal';

const overAllocated = (allocations: readonly Allocation[], quantity: number) =>
  new Refusal(Code.parameterInvalid, 'line.overAllocated', {
    allocated: allocatedUnits(allocations),
    quantity,
  });

export function assertAllocationCount(count: number): void {
  if (count > MAX_ALLOCATIONS) {
    throw new Refusal(Code.tooLarge, 'line.tooManyAllocations', { limit: MAX_ALLOCATIONS });
  }
}

export function assertAllocationsFit(allocations: readonly Allocation[], quantity: number): void {
  assertAllocationCount(allocations.length);
  if (allocatedUnits(allocations) > quantity) throw overAllocated(allocations, quantity);
}

/** Refuses a quantity at which the server would have to choose which allocation loses units. */
export function resizedAllocations(
  line: { allocations: readonly Allocation[]; quantity: number },
  quantity: number,
): Allocation[] {
  const resized = resizeAllocations(line.allocations, line.quantity, quantity);
  if (!resized) throw overAllocated(line.allocations, quantity);
  return resized;
}
