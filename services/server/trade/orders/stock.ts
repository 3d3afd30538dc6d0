import { sql } from 'drizzle-orm';
import { inIdsOf, opaque } from '../../platform/queries/conditions';
import { prepared } from '../../platform/queries/prepared';
import { skus } from '../../schema/catalogue/products';
import type { OrderLine } from '../../schema/trade/orders';

type Units = Pick<OrderLine, 'skuId' | 'campaignId' | 'quantity' | 'leadTimeDays'>;

const selectLocked = prepared((q) =>
  q
    .select({ id: skus.id })
    .from(skus)
    .where(inIdsOf(skus.id, 'skuIds'))
    .orderBy(skus.id)
    .for('no key update'),
);

/**
 * Locks in id order, so that overlapping checkouts queue instead of deadlocking. A sku's lock also guards its
 * quotas.
 */
export async function lockSkus(skuIds: readonly number[]): Promise<void> {
  await selectLocked({ skuIds });
}

const moveUnits = prepared((q) =>
  q.execute(sql`
    with moved as (
      select sku_id, campaign_id, sum(units)::int as units, sum(stocked)::int as stocked
      from unnest(
        ${opaque('skuIds', 'int[]')},
        ${opaque('campaignIds', 'int[]')},
        ${opaque('units', 'int[]')},
        ${opaque('stocked', 'int[]')}
      ) as line (sku_id, campaign_id, units, stocked)
      group by sku_id, campaign_id
    ), quotas as (
      update campaign_items as item set sold = greatest(0, sold + units)
      from moved where item.sku_id = moved.sku_id and item.campaign_id = moved.campaign_id
    )
    update skus set stock = stock - stocked from moved where skus.id = moved.sku_id`),
);

async function adjustStock(lines: readonly Units[], sign: 1 | -1): Promise<void> {
  await moveUnits({
    skuIds: lines.map((line) => line.skuId),
    campaignIds: lines.map((line) => line.campaignId),
    units: lines.map((line) => sign * line.quantity),
    stocked: lines.map((line) => (line.leadTimeDays > 0 ? 0 : sign * line.quantity)),
  });
}

/**
 * Takes campaign quota, and stock unless the line is made to order. The skus must be locked, and the lines of one
 * sku must share a campaign. A custom line takes nothing.
 */
export const takeStock = (lines: readonly Units[]) => adjustStock(lines, 1);

export async function returnStock(lines: readonly Units[]): Promise<void> {
  await lockSkus(lines.flatMap((line) => line.skuId ?? []));
  await adjustStock(lines, -1);
}
