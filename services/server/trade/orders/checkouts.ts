import { eq, sql } from 'drizzle-orm';
import { found } from '../../platform/errors/refusal';
import { onlyRow } from '../../platform/queries/only-row';
import { prepared } from '../../platform/queries/prepared';
import { checkouts, orders, type Checkout, type Order } from '../../schema/trade/orders';
import { referenceOf } from './codes';

const selectCheckout = prepared((q) =>
  q
    .select()
    .from(checkouts)
    .where(eq(checkouts.id, sql.placeholder('checkoutId'))),
);

export const checkoutOf = async ({ checkoutId }: Order): Promise<Checkout> =>
  onlyRow(await selectCheckout({ checkoutId }));

const selectOrders = prepared((q) =>
  q
    .select()
    .from(orders)
    .where(eq(orders.checkoutId, sql.placeholder('checkoutId')))
    .orderBy(orders.shopId),
);

/**
 * The orders are sorted by shop. Paying locks each order's products in turn, so all payments must take the
 * shops in one order.
 */
export const ordersOfCheckout = (checkoutId: number): Promise<Order[]> => selectOrders({ checkoutId });

/**
 * Returns a single order's code or, for several orders of a checkout, the reference that starts each of their
 * codes.
 */
export async function sharedCodeOf(all: Order[]): Promise<string> {
  const first = found(all[0]);
  return all.length === 1 ? first.code : referenceOf(await checkoutOf(first));
}
