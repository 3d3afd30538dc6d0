// What was ordered for a pump is read from the allocations of its owner's orders, by tag.
import { and, desc, eq, max, ne, sql } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import type { Allocation } from '../../../contract/trade/allocations';
import { OrderState } from '../../../contract/trade/orders';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { selectPage, totalOfRows, type Paging } from '../../platform/queries/paging';
import type { Account } from '../../schema/people/accounts';
import type { InstalledPump } from '../../schema/trade/installed-pumps';
import { orderLines, orders } from '../../schema/trade/orders';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { unitName } from '../../catalogue/products/sales-unit';
import { visibleTo } from '../orders/find';
import { tagKey } from './find';

const eachAllocation = sql`jsonb_array_elements(${orderLines.allocations}) with ordinality as share (item, place)`;
const allocatedTag = sql<string>`share.item ->> 'pumpTag'`;

/** Gives the tags under which a pump's parts were ordered. A former tag passes to the pump that has it now. */
export function tagFinder(all: InstalledPump[]): (pump: InstalledPump) => string[] {
  const inUse = new Set(all.map(({ tag }) => tagKey(tag)));
  return ({ tag, formerTags }) => [tag, ...formerTags.filter((former) => !inUse.has(tagKey(former)))];
}

/** Returns a function that tells when something was last ordered under any of some tags. */
export async function loadLastOrderTimes(account: Account): Promise<(tags: string[]) => number | undefined> {
  const rows = await db()
    .select({ tag: allocatedTag, orderedAt: max(orders.createdAt) })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .crossJoin(eachAllocation)
    .where(and(visibleTo(account), ne(orders.state, OrderState.closed)))
    .groupBy(allocatedTag);
  const byTag = groupBy(rows, ({ tag }) => tagKey(tag));
  return (tags) => {
    const times = tags
      .flatMap((tag) => byTag.get(tagKey(tag)) ?? [])
      .map(({ orderedAt }) => Number(orderedAt));
    return times.length > 0 ? Math.max(...times) : undefined;
  };
}

export async function orderedForTags(tags: string[], paging: Paging, { account, translate }: SignedInViewer) {
  const isForPump = sql`lower(${allocatedTag}) in (select lower(tag) from unnest(${sql.param(tags)}::text[]) as tag)`;
  const { total, list } = await selectPage(
    db()
      .select({
        order: orders,
        line: orderLines,
        allocation: sql<Allocation>`share.item`,
        total: totalOfRows,
      })
      .from(orders)
      .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
      .crossJoin(eachAllocation)
      .where(and(visibleTo(account), isForPump))
      .orderBy(desc(orders.createdAt), desc(orders.id), orderLines.id, sql`share.place`),
    paging,
  );
  return {
    total,
    list: list.map(({ order, line, allocation }) => ({
      orderId: order.id,
      orderFormid: order.code,
      state: order.state,
      receiptPending: order.receipt !== '',
      createTime: toWireDate(order.createdAt),
      SKU: line.partNumber,
      productName: translate(line.name),
      values: line.optionValues.map(translate),
      unit: translate(unitName(line.unit)),
      ...allocation,
    })),
  };
}
