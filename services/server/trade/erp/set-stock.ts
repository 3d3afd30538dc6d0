import { and, eq, inArray, sql } from 'drizzle-orm';
import type { ParamsOf } from '../../../contract/endpoint';
import { MAX_COUNT, MAX_LEAD_TIME_DAYS } from '../../../contract/staff/editable';
import type { RowVerdict, setStock } from '../../../contract/staff/erp';
import { GRANTED_STATES } from '../../../contract/trade/claim-states';
import { OrderState } from '../../../contract/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { skus } from '../../schema/catalogue/products';
import { claimLines, claims } from '../../schema/trade/after-sale';
import { orderLines, orders } from '../../schema/trade/orders';
import { shipmentLines } from '../../schema/trade/shipments';
import { matchRows } from './match-rows';

type Row = ParamsOf<typeof setStock>['rows'][number];

export interface StockVerdict extends Partial<RowVerdict> {
  held?: number;
  stock?: number;
  stockBefore?: number;
}

const NOT_ALL_SHIPPED = [OrderState.pendingPayment, OrderState.pendingGroup, OrderState.pendingShipment];

/** By sku, the units that orders took from stock and that are still in the warehouse. */
async function heldUnits(skuIds: number[]): Promise<Map<number | null, number>> {
  const shipped = db()
    .select({ units: sql`coalesce(sum(${shipmentLines.quantity}), 0)` })
    .from(shipmentLines)
    .where(eq(shipmentLines.orderLineId, orderLines.id));
  const cancelled = db()
    .select({ units: sql`coalesce(sum(${claimLines.quantity}), 0)` })
    .from(claimLines)
    .innerJoin(claims, eq(claims.id, claimLines.claimId))
    .where(
      and(
        eq(claimLines.orderLineId, orderLines.id),
        claims.beforeShipment,
        inArray(claims.state, GRANTED_STATES),
      ),
    );
  const rows = await db()
    .select({
      skuId: orderLines.skuId,
      held: sql<number>`sum(${orderLines.quantity} - ${shipped} - ${cancelled})::int`,
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        inIds(orderLines.skuId, skuIds),
        eq(orderLines.leadTimeDays, 0),
        inArray(orders.state, NOT_ALL_SHIPPED),
      ),
    )
    .groupBy(orderLines.skuId);
  return new Map(rows.map(({ skuId, held }) => [skuId, held]));
}

function wrongNumberIn({ onHand, leadTimeDays = 0 }: Row) {
  const isWithin = (value: number, max: number) => Number.isInteger(value) && value >= 0 && value <= max;
  if (!isWithin(onHand, MAX_COUNT)) return { name: 'onHand', max: MAX_COUNT };
  return isWithin(leadTimeDays, MAX_LEAD_TIME_DAYS)
    ? undefined
    : { name: 'leadTimeDays', max: MAX_LEAD_TIME_DAYS };
}

/** Call it in a transaction. The skus' locks keep checkouts and cancellations out until it ends. */
export async function applyCounts(rows: Row[], viewer: Viewer): Promise<StockVerdict[]> {
  const matched = await matchRows(rows, viewer);
  const skuIds = matched.map(({ skuId }) => skuId);
  const heldOf = await heldUnits(skuIds);
  const stored = new Map(
    (await db().select().from(skus).where(inIds(skus.id, skuIds))).map((sku) => [sku.id, sku]),
  );

  const changes: { id: number; stock: number; days: number }[] = [];
  const verdicts = matched.map(({ row, skuId, problem }): StockVerdict => {
    const part = { partNumber: row.partNumber, skuId };
    if (problem) return { ...part, ...problem };
    const wrong = wrongNumberIn(row);
    if (wrong) return { ...part, verdict: 'invalid', message: viewer.formatMessage('erp.notWhole', wrong) };

    const sku = found(stored.get(skuId));
    const held = heldOf.get(skuId) ?? 0;
    const [stock, days] = [Math.max(0, row.onHand - held), row.leadTimeDays ?? sku.leadTimeDays];
    const isSame = stock === sku.stock && days === sku.leadTimeDays;
    if (!isSame) changes.push({ id: skuId, stock, days });
    const message = held > row.onHand ? viewer.formatMessage('erp.oversold', { held }) : '';
    return {
      ...part,
      verdict: isSame ? 'unchanged' : 'updated',
      message,
      held,
      stock,
      stockBefore: sku.stock,
    };
  });

  if (changes.length > 0) {
    await db().execute(sql`
      update ${skus} set stock = sent.stock, lead_time_days = sent.days
      from jsonb_to_recordset(${JSON.stringify(changes)}::text::jsonb) as sent (id int, stock int, days int)
      where ${skus.id} = sent.id`);
  }
  return verdicts;
}
