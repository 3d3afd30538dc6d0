// Records in the numbers that a mall reaches after years. They are made in SQL, from `growCatalogue`'s copies.
import { db } from '../../services/server/platform/context';
import { rowsOf } from './backups';
import { FIRST_ID } from './grow-catalogue';
import type { TestMall } from './mall';

const run = (mall: TestMall, query: string) => mall.run(() => rowsOf(db(), query));

interface OrderCopies {
  /** The order to copy, without its lines. */
  orderId: number;
  copies: number;
  linesEach: number;
}

/** Every line is one unit at 1.00. Returns the ids of the orders, whose purchase-order numbers are `PO-<id>`. */
export async function addOrders(
  mall: TestMall,
  { orderId, copies, linesEach }: OrderCopies,
): Promise<number[]> {
  const added = await run(
    mall,
    `with ids as (select n, nextval('orders_id_seq') as id from generate_series(1, ${copies}) n),
     added as (
       insert into orders
       select copy.* from orders, ids, jsonb_populate_record(orders, jsonb_build_object(
         'id', ids.id, 'code', 'G' || lpad((ids.id * 7919)::text, 12, '0'), 'purchase_order_number', 'PO-' || ids.id,
         'goods', ${linesEach * 100}, 'created_at', orders.created_at - n * interval '1 minute')) as copy
       where orders.id = ${orderId}
       returning id),
     lines as (
       insert into order_lines (order_id, product_id, sku_id, name, option_values, part_number, image,
                                quantity, unit_price, original_price, paid, freight_share)
       select added.id, product_id, skus.id, name, '[]', part_number, images ->> 0, 1, 100, 100, 100, 0
       from added cross join generate_series(1, ${linesEach}) n
       join skus on skus.id = ${FIRST_ID} + 1 + (added.id * 31 + n) % (select count(*) from skus where id > ${FIRST_ID})
       join products on products.id = product_id
       order by added.id, n
       returning id, order_id),
     shipped as (
       insert into shipments (order_id, carrier_id, tracking_number, shipped_at, deadline, received_at)
       select added.id, carrier_id, tracking_number, shipped_at, deadline, received_at
       from added, shipments where order_id = ${orderId}
       returning id, order_id),
     shipped_lines as (
       insert into shipment_lines (shipment_id, order_line_id, quantity, paid, freight_share, tax, freight_tax)
       select shipped.id, lines.id, 1, 100, 0, 0, 0 from shipped join lines using (order_id))
     select id from added order by id`,
  );
  return added.map(({ id }) => id);
}

/** Open coupons of the platform, or of a shop. */
export const addCoupons = (mall: TestMall, count: number, shopId: number | null = null) =>
  run(
    mall,
    `insert into coupons (shop_id, name, amounts_off, thresholds, starts_at, ends_at)
     select ${shopId}, jsonb_build_object('en', 'Bulk coupon ' || n), jsonb_build_object('en', 100 + n),
            '{"en": 100000}', '2020-01-01', '2200-01-01'
     from generate_series(1, ${count}) n`,
  );

/** A running campaign of the first copies, in their order. Returns its id. */
export async function addLongCampaign(mall: TestMall, kind: string, items: number): Promise<number> {
  const [{ id }] = await run(
    mall,
    `insert into campaigns (kind, shop_id, name, starts_at, ends_at, rate, group_size, group_hours)
     values ('${kind}', ${kind.startsWith('platform') ? null : 1}, '{"en": "Clearance"}', '2020-01-01', '2200-01-01', 9000, 2, 24)
     returning id`,
  );
  await run(
    mall,
    `insert into campaign_items (campaign_id, sku_id, position, prices)
     select ${id}, ${FIRST_ID} + n, n, '{"en": 500}' from generate_series(1, ${items}) n`,
  );
  return id;
}
