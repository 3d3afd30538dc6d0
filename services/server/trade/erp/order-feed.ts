// A time or a number taken when an order is written cannot be a cursor: a slower transaction may commit an earlier
// one after a reader has passed it. So a change gets its position only once it has committed.
import { eq, gt, sql } from 'drizzle-orm';
import { db, now, transaction } from '../../platform/context';
import { HOUR } from '../../platform/durations';
import type { Job } from '../../platform/jobs';
import { advisoryLock } from '../../platform/queries/advisory-lock';
import { orderChanges, orderPositions } from '../../schema/trade/order-changes';
import { orderLines, orders, type Order } from '../../schema/trade/orders';

const DEFAULT_PAGE_SIZE = 50;

/** A page ends with the order that takes it past this many lines. */
const MAX_LINES = 5000;

/**
 * The lock makes positions visible in rising order. They also rise with the clock, so after a restore, which marks
 * every order as changed, they still lie beyond a cursor from before it.
 */
const positionChanges = (): Promise<void> =>
  transaction(async () => {
    await advisoryLock('order feed');
    await db().execute(sql`
      with committed as (delete from ${orderChanges} returning order_id)
      insert into ${orderPositions} (order_id, position)
      select order_id,
        greatest((select max(position) from ${orderPositions}), ${now().getTime() * 1000}::bigint)
          + row_number() over (order by order_id)
      from committed group by order_id
      on conflict (order_id) do update set position = excluded.position`);
  });

/** Keeps the table of changes short in a mall whose feed nobody reads. */
export const positionOrderChanges: Job = {
  name: 'position order changes',
  everyMs: HOUR,
  run: positionChanges,
};

export interface FeedPage {
  changed: Order[];
  cursor: number;
  hasMore: boolean;
}

export async function ordersChangedAfter(cursor: number, pageSize = DEFAULT_PAGE_SIZE): Promise<FeedPage> {
  await positionChanges();
  const rows = await db()
    .select({
      order: orders,
      position: orderPositions.position,
      lineCount: db().$count(orderLines, eq(orderLines.orderId, orders.id)),
    })
    .from(orderPositions)
    .innerJoin(orders, eq(orders.id, orderPositions.orderId))
    .where(gt(orderPositions.position, cursor))
    .orderBy(orderPositions.position)
    .limit(pageSize + 1);

  const page: typeof rows = [];
  let lines = 0;
  for (const row of rows) {
    if (page.length === pageSize || lines >= MAX_LINES) break;
    page.push(row);
    lines += row.lineCount;
  }
  return {
    changed: page.map(({ order }) => order),
    cursor: page.at(-1)?.position ?? cursor,
    hasMore: page.length < rows.length,
  };
}
