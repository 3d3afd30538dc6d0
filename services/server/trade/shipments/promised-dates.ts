import { eq } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import { db } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { orderLines, type Order, type OrderLine } from '../../schema/trade/orders';
import { promisedDates } from '../../schema/trade/shipments';
import { isOnAccount } from '../orders/states';

/** A lead time runs from when the order may be worked on: from payment, or from placing one on account. */
function dayByLeadTime(order: Order, { leadTimeDays }: OrderLine): string {
  const start = isOnAccount(order) ? order.createdAt : order.paidAt;
  return start && leadTimeDays > 0 ? toWireDate(later(start, leadTimeDays * DAY)).slice(0, 10) : '';
}

/** Loads what staff have promised for an order, and returns a function that gives the day for one line, or "". */
export async function loadPromisedDates(order: Order): Promise<(line: OrderLine) => string> {
  const rows = await db()
    .select({ id: promisedDates.orderLineId, day: promisedDates.day })
    .from(promisedDates)
    .innerJoin(orderLines, eq(orderLines.id, promisedDates.orderLineId))
    .where(eq(orderLines.orderId, order.id));
  const byLine = new Map(rows.map(({ id, day }) => [id, day]));
  return (line) => byLine.get(line.id) ?? dayByLeadTime(order, line);
}
