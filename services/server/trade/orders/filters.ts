import { and, count, eq, exists, inArray, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import { OrderState } from '../../../contract/trade/orders';
import { db } from '../../platform/context';
import { lowerCaseContains } from '../../platform/queries/conditions';
import { reviews } from '../../schema/content/reviews';
import type { Account } from '../../schema/people/accounts';
import { numbersOf, orderLines, orders } from '../../schema/trade/orders';
import { sumOf } from '../../catalogue/totals/shares';
import { visibleTo } from './find';

const hasLine = (condition: SQL | undefined) =>
  exists(
    db()
      .select({ id: orderLines.id })
      .from(orderLines)
      .leftJoin(reviews, eq(reviews.orderLineId, orderLines.id))
      .where(and(eq(orderLines.orderId, orders.id), condition)),
  );

export function inState(wanted: number | undefined): SQL | undefined {
  const state = Object.values(OrderState).find((known) => known === wanted);
  return state && eq(orders.state, state);
}

export const awaitsReview = () =>
  and(eq(orders.state, OrderState.done), hasLine(and(isNotNull(orderLines.skuId), isNull(reviews.id))));

const numberContains = (term: string) => lowerCaseContains(numbersOf(orders), term);
const lineContains = (term: string) => lowerCaseContains(orderLines.searchText, term);

/** Tests one order after another, which suits a search among one buyer's orders. */
export const matchesOrder = (term: string) => or(numberContains(term), hasLine(lineContains(term)));

/**
 * The same search for all of a mall's orders, which also finds those that `orElse` holds for. Each part of a union
 * can use its own index, where the parts of an `or` cannot.
 */
export function isFoundOrder(term: string, orElse: SQL): SQL {
  const ordersWhere = (where: SQL) => db().select({ id: orders.id }).from(orders).where(where);
  const byLine = db().select({ id: orderLines.orderId }).from(orderLines).where(lineContains(term));
  return inArray(orders.id, ordersWhere(numberContains(term)).unionAll(byLine).unionAll(ordersWhere(orElse)));
}

/** Counts a buyer's orders by state, for `user/getUser`. */
export async function orderCounts(account: Account) {
  const rows = await db()
    .select({ state: orders.state, orders: count() })
    .from(orders)
    .where(visibleTo(account))
    .groupBy(orders.state);
  const countIn = (state: OrderState) => rows.find((row) => row.state === state)?.orders ?? 0;
  return {
    waitPayOrderCount: countIn(OrderState.pendingPayment),
    waitSendOrderCount: countIn(OrderState.pendingShipment),
    waitReceiveOrderCount: countIn(OrderState.pendingReceipt),
    totalOrderCount: sumOf(rows, (row) => row.orders),
  };
}
