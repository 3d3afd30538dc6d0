// What an order needs to know about its claims.
import { and, eq, inArray } from 'drizzle-orm';
import { AfterSaleState as State } from '../../contract/after-sale';
import { Code } from '../../contract/codes';
import { OrderState } from '../../contract/orders';
import { db } from '../context';
import { amongIds } from '../database/queries';
import { Refusal } from '../http/refusal';
import type { Order } from '../orders/tables';
import { claimLines, claims } from './tables';

export const UNDECIDED_STATES: State[] = [State.underReview, State.platformReview];
/** The refund is owed or paid. */
const GRANTED_STATES: State[] = [State.refunding, State.refundFailed, State.refunded];
/** It may yet lead to a refund without the buyer having to appeal. */
export const PENDING_STATES: State[] = [...UNDECIDED_STATES, State.returnApproved, State.goodsReturning];
export const STANDING_STATES: State[] = [...PENDING_STATES, ...GRANTED_STATES];

const CLAIMABLE_ORDER_STATES: OrderState[] = [
  OrderState.pendingShipment,
  OrderState.pendingReceipt,
  OrderState.done,
];

export const acceptsClaims = (order: Order): boolean => CLAIMABLE_ORDER_STATES.includes(order.state);

export async function assertNoClaims(order: Order, states: State[]): Promise<void> {
  if (await db().$count(claims, and(eq(claims.orderId, order.id), inArray(claims.state, states)))) {
    throw new Refusal(Code.orderStateForbids, 'order.hasClaim');
  }
}

export interface LineClaim {
  claimId: number;
  state: State;
  quantity: number;
}

/** The latest claim on each order line, by the line's id. Earlier ones are always closed. */
export async function latestClaims(orderIds: readonly number[]): Promise<Map<number, LineClaim>> {
  const rows = await db()
    .select({
      orderLineId: claimLines.orderLineId,
      claimId: claims.id,
      state: claims.state,
      quantity: claimLines.quantity,
    })
    .from(claims)
    .innerJoin(claimLines, eq(claimLines.claimId, claims.id))
    .where(amongIds(claims.orderId, orderIds))
    .orderBy(claims.id);
  return new Map(rows.map((row) => [row.orderLineId, row]));
}

/** A line can be claimed again only once its last claim is closed, so it is never refunded twice. */
export const mayClaim = (order: Order, last: LineClaim | undefined): boolean =>
  acceptsClaims(order) && (!last || last.state === State.closed);

export const refundedUnits = (last: LineClaim | undefined): number =>
  last && GRANTED_STATES.includes(last.state) ? last.quantity : 0;
