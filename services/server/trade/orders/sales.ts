import { and, eq, isNotNull, ne, or, sql, type SQLWrapper } from 'drizzle-orm';
import { OrderState } from '../../../contract/trade/orders';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { products } from '../../schema/catalogue/products';
import { orderLines, orders, type Order } from '../../schema/trade/orders';
import { linesOf } from './find';

/** Builds a subquery for the orders, paid or on account, in which an account bought a product. */
export const purchasesOf = (accountId: number, productId: number | SQLWrapper, exceptOrderId = 0) =>
  db()
    .select({ id: orders.id })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orders.accountId, accountId),
        eq(orderLines.productId, productId),
        or(isNotNull(orders.paidAt), isNotNull(orders.termsDays)),
        ne(orders.state, OrderState.closed),
        ne(orders.id, exceptOrderId),
      ),
    );

async function adjustSalesFigures(order: Order, sign: 1 | -1): Promise<void> {
  const productIds = (await linesOf([order])).flatMap((line) => line.productId ?? []);
  const bought = inIds(products.id, productIds);
  await db()
    .select({ id: products.id })
    .from(products)
    .where(bought)
    .orderBy(products.id)
    .for('no key update');
  const units = sql`(
    select sum(${orderLines.quantity}) from ${orderLines}
    where ${orderLines.orderId} = ${order.id} and ${orderLines.productId} = ${products.id}
  )`;
  const isOnlyPurchase = sql`not exists ${purchasesOf(order.accountId, products.id, order.id)}`;
  await db()
    .update(products)
    .set({
      unitsSold: sql`greatest(0, ${products.unitsSold} + ${sign} * ${units})`,
      buyers: sql`greatest(0, ${products.buyers} + ${sign} * (${isOnlyPurchase})::int)`,
    })
    .where(bought);
}

/** Products show the units and buyers of orders that are paid or on account. */
export const countSale = (order: Order) => adjustSalesFigures(order, 1);

export const uncountSale = (order: Order) => adjustSalesFigures(order, -1);
