import { and, eq, gte, max, ne, sum } from 'drizzle-orm';
import { OrderState } from '../../../../contract/trade/orders';
import { db } from '../../../platform/context';
import { onlyRow } from '../../../platform/queries/only-row';
import { orderLines, orders } from '../../../schema/trade/orders';
import { catalogueExports } from '../../../schema/catalogue/catalogue-files';

/** Units taken from stock since the last export, by sku id. With no export on record, every sale counts. */
export async function soldSinceExport(): Promise<Map<number, number>> {
  const { last } = onlyRow(
    await db()
      .select({ last: max(catalogueExports.createdAt) })
      .from(catalogueExports),
  );
  const rows = await db()
    .select({ skuId: orderLines.skuId, units: sum(orderLines.quantity).mapWith(Number) })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orderLines.leadTimeDays, 0),
        ne(orders.state, OrderState.closed),
        last ? gte(orders.createdAt, last) : undefined,
      ),
    )
    .groupBy(orderLines.skuId);
  return new Map(rows.flatMap(({ skuId, units }) => (skuId === null ? [] : [[skuId, units]])));
}
