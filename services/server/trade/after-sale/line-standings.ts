import { Code } from '../../../contract/codes';
import { UNDECIDED_STATES } from '../../../contract/trade/claim-states';
import { Refusal } from '../../platform/errors/refusal';
import type { Order, OrderLine } from '../../schema/trade/orders';
import type { ShipmentLine } from '../../schema/trade/shipments';
import { linesOf } from '../orders/find';
import { loadShippedUnits } from '../shipments/find';
import { lineUnits, type LineUnits } from '../shipments/line-units';
import { loadLineClaims, type LineClaim } from './order-claims';

/** An order line with all that has happened to its units. */
export interface LineStanding extends LineUnits {
  line: OrderLine;
  shipments: ShipmentLine[];
  claims: LineClaim[];
}

export async function standingsOf(order: Order): Promise<LineStanding[]> {
  const shippedOf = await loadShippedUnits(order);
  const claimsOn = await loadLineClaims([order.id]);
  return (await linesOf([order])).map((line) => {
    const [shipments, claims] = [shippedOf(line), claimsOn(line)];
    return { line, shipments, claims, ...lineUnits(line, shipments, claims) };
  });
}

export const isOutstanding = ({ outstanding }: LineStanding): boolean => outstanding.quantity > 0;

/** Outstanding units can neither ship nor be closed while staff have yet to decide on cancelling some. */
export function assertNoneUndecided(standings: LineStanding[]): void {
  const all = standings.flatMap(({ claims }) => claims);
  if (all.some(({ beforeShipment, state }) => beforeShipment && UNDECIDED_STATES.includes(state))) {
    throw new Refusal(Code.orderStateForbids, 'order.hasClaim');
  }
}
