import { AfterSaleState as State, AfterSaleType } from '../../../contract/trade/after-sale';
import type { AfterSaleEvent } from '../../schema/trade/after-sale';

export const REFUSING_DECISIONS: AfterSaleEvent[] = ['reject', 'refuseGoods', 'refundFailed'];

/** An approval leads to the refund, or first to the return of the goods. */
const APPROVED = 'approved';

/** No state ends by itself: a seller's silence never closes a claim. */
const TRANSITIONS: Record<State, Partial<Record<AfterSaleEvent, State | typeof APPROVED>>> = {
  [State.underReview]: { approve: APPROVED, reject: State.rejected, withdraw: State.closed },
  [State.rejected]: { appeal: State.platformReview, withdraw: State.closed, overtaken: State.closed },
  [State.platformReview]: { approve: APPROVED, reject: State.closed },
  [State.returnApproved]: { sendGoods: State.goodsReturning, withdraw: State.closed },
  [State.goodsReturning]: { acceptGoods: State.refunding, refuseGoods: State.returnRefused },
  [State.refunding]: { refundPaid: State.refunded, refundFailed: State.refundFailed, setOff: State.refunded },
  [State.refundFailed]: { refundPaid: State.refunded, setOff: State.refunded },
  [State.refunded]: {},
  [State.returnRefused]: {},
  [State.closed]: {},
};

/** Returns undefined when the claim's state forbids the event. */
export function nextAfterSaleState(claim: { state: State; type: number }, event: AfterSaleEvent) {
  const next = TRANSITIONS[claim.state][event];
  if (next !== APPROVED) return next;
  return claim.type === AfterSaleType.refundOnly ? State.refunding : State.returnApproved;
}
