// Other servers keep one claim per line, take a claim on an order in any state, and let fewer claims be withdrawn.
import { AfterSaleState as State, type AfterSale } from '../../contract/trade/after-sale';
import { Feature } from '../../contract/site/capabilities';
import type { OrderLine } from '../../contract/trade/lines';
import { OrderState, type Order } from '../../contract/trade/orders';
import { useCapability } from '../use-mall';

/** Oldest first. A server that tells only the state of the latest leaves its `number` at 0. */
export function claimsOn({ claims, afterId, afterState }: OrderLine): OrderLine['claims'] {
  return claims.length === 0 && afterState ? [{ afterId, afterState, number: 0 }] : claims;
}

/** The lines that a new claim may name, each with its `claimableNumber`. */
export function claimableLines({
  state,
  paymentState,
  termsDays,
  skus,
}: Pick<Order, 'state' | 'paymentState' | 'termsDays' | 'skus'>): OrderLine[] {
  if (!(paymentState || termsDays) || state === OrderState.closed) return [];
  return skus
    .filter((line) => line.ifAfter)
    .map((line) => ({ ...line, claimableNumber: line.claimableNumber || line.number }));
}

const WITHDRAWABLE_ANYWHERE: number[] = [State.underReview, State.rejected];

export function useMayWithdraw({ afterState }: AfterSale): boolean {
  const withdrawsApprovedReturns = useCapability(Feature.refundQuote);
  return (
    WITHDRAWABLE_ANYWHERE.includes(afterState) ||
    (withdrawsApprovedReturns && afterState === State.returnApproved)
  );
}
