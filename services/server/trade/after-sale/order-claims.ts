// These functions tell what an order's claims mean for the order. They change nothing.
import { and, eq, inArray } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { AfterSaleState as State } from '../../../contract/trade/after-sale';
import { GRANTED_STATES } from '../../../contract/trade/claim-states';
import { OrderState } from '../../../contract/trade/orders';
import { groupBy, uniqueBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { Refusal } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { claimLines, claims } from '../../schema/trade/after-sale';
import type { Order, OrderLine } from '../../schema/trade/orders';
import { refundFor, remainderOf, type PaidUnits } from '../../catalogue/totals/refunds';
import { sumOf } from '../../catalogue/totals/shares';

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

/** The part of a claim that concerns one order line. */
export interface LineClaim extends PaidUnits {
  claimId: number;
  state: State;
  received: boolean;
  beforeShipment: boolean;
  /** Of the whole claim, not of this line alone. */
  setOff: number;
}

/** Loads the claims of these orders, and returns a function that gives one line's claims, oldest first. */
export async function loadLineClaims(orderIds: readonly number[]): Promise<(line: OrderLine) => LineClaim[]> {
  const { state, received, beforeShipment, setOff } = claims;
  const rows = await db()
    .select({ units: claimLines, state, received, beforeShipment, setOff })
    .from(claims)
    .innerJoin(claimLines, eq(claimLines.claimId, claims.id))
    .where(inIds(claims.orderId, orderIds))
    .orderBy(claims.id);
  const byLine = groupBy(
    rows.map(({ units, ...claim }) => ({ ...units, ...claim })),
    (claim) => claim.orderLineId,
  );
  return (line) => byLine.get(line.id) ?? [];
}

const inStates = (lineClaims: LineClaim[], states: State[]) =>
  lineClaims.filter(({ state }) => states.includes(state));

/** A claim holds its units unless it was closed without a refund, so no unit is refunded twice. */
export const unclaimedPart = (line: OrderLine, lineClaims: LineClaim[]): PaidUnits =>
  remainderOf(
    line,
    lineClaims.filter(({ state }) => state !== State.closed),
  );

/** A line takes no new claim until staff have answered the last, so a request that is sent twice counts once. */
export const claimableUnits = (order: Order, line: OrderLine, lineClaims: LineClaim[]): number =>
  acceptsClaims(order) && inStates(lineClaims, [State.underReview]).length === 0
    ? unclaimedPart(line, lineClaims).quantity
    : 0;

export const refundedUnits = (lineClaims: LineClaim[]): number =>
  sumOf(inStates(lineClaims, GRANTED_STATES), (claim) => claim.quantity);

export const amountSetOff = (lineClaims: LineClaim[]): number =>
  sumOf(
    uniqueBy(lineClaims, ({ claimId }) => claimId),
    (claim) => claim.setOff,
  );

/** Adds up the money that goes back for the claims that are in these states. */
export const amountClaimed = (lineClaims: LineClaim[], states: State[]): number =>
  sumOf(inStates(lineClaims, states), (claim) => refundFor([claim], claim.received).total) -
  amountSetOff(inStates(lineClaims, states));
