// Where an order line's units are, and what each part is worth. Shipments and claims take their amounts from a
// remainder, so the last units get the odd minor units, and the parts of a line always add up to the line.
import { AfterSaleState } from '../../../contract/trade/after-sale';
import { GRANTED_STATES } from '../../../contract/trade/claim-states';
import { remainderOf, type PaidUnits } from '../../catalogue/totals/refunds';

export interface ClaimedUnits extends PaidUnits {
  state: AfterSaleState;
  beforeShipment: boolean;
}

export interface LineUnits {
  shipped: PaidUnits;
  /** Neither shipped nor cancelled by a granted claim. */
  outstanding: PaidUnits;
  /** The parts of those two that no claim holds. */
  claimableShipped: PaidUnits;
  claimableOutstanding: PaidUnits;
}

/** A claim holds its units unless it was closed without a refund, so no unit is refunded twice. */
export function lineUnits(
  line: PaidUnits,
  shipments: readonly PaidUnits[],
  claims: readonly ClaimedUnits[],
): LineUnits {
  const holding = claims.filter(({ state }) => state !== AfterSaleState.closed);
  const onUnshipped = holding.filter(({ beforeShipment }) => beforeShipment);
  const onShipped = holding.filter(({ beforeShipment }) => !beforeShipment);
  const cancelled = onUnshipped.filter(({ state }) => GRANTED_STATES.includes(state));
  const unshipped = remainderOf(line, shipments);
  const shipped = remainderOf(line, [unshipped]);
  return {
    shipped,
    outstanding: remainderOf(unshipped, cancelled),
    claimableShipped: remainderOf(shipped, onShipped),
    claimableOutstanding: remainderOf(unshipped, onUnshipped),
  };
}

/** A rejected claim holds its units in case of an appeal, but does not stop them from shipping. */
export const needsHeldUnits = ({ claimableOutstanding }: LineUnits, quantity: number): boolean =>
  quantity > claimableOutstanding.quantity;

/** Units that no claim holds go first, so that a claim's amount stays right for the units that it holds. */
export const unitsToShipFrom = (units: LineUnits, quantity: number): PaidUnits =>
  needsHeldUnits(units, quantity) ? units.outstanding : units.claimableOutstanding;
