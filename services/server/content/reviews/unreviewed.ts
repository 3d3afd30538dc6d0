import { and, count, desc, eq, isNotNull, notExists } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import { OrderState } from '../../../contract/trade/orders';
import { db } from '../../platform/context';
import { containsTranslation } from '../../platform/queries/conditions';
import { onlyRow } from '../../platform/queries/only-row';
import { pageWindow, type Paging } from '../../platform/queries/paging';
import { shops } from '../../schema/catalogue/shops';
import { reviews } from '../../schema/content/reviews';
import { orderLines, orders } from '../../schema/trade/orders';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { presentSnapshot } from '../../trade/lines/line-snapshot';
import { loadOrderViewers, presentCurrency } from '../../trade/orders/amounts';
import { visibleTo } from '../../trade/orders/find';

/** Lists the lines of done orders that have no review yet, in the shape of a review. */
export async function pageOfUnreviewed(
  params: Paging & { search?: string | undefined },
  viewer: SignedInViewer,
) {
  const wanted = and(
    visibleTo(viewer.account),
    eq(orders.state, OrderState.done),
    isNotNull(orderLines.skuId),
    notExists(db().select().from(reviews).where(eq(reviews.orderLineId, orderLines.id))),
    params.search ? containsTranslation(orderLines.name, params.search) : undefined,
  );
  const ofOrder = eq(orders.id, orderLines.orderId);
  const { limit, offset } = pageWindow(params);
  const rows = await db()
    .select({ line: orderLines, order: orders, shop: shops })
    .from(orderLines)
    .innerJoin(orders, ofOrder)
    .innerJoin(shops, eq(shops.id, orders.shopId))
    .where(wanted)
    .orderBy(desc(orders.receivedAt), orderLines.id)
    .limit(limit)
    .offset(offset);
  const { total } = onlyRow(
    await db().select({ total: count() }).from(orderLines).innerJoin(orders, ofOrder).where(wanted),
  );
  const viewerOf = await loadOrderViewers(viewer);

  const list = rows.map(({ line, order, shop }) => {
    const { image, price, ...bought } = presentSnapshot(line, viewerOf(order));
    return {
      ...bought,
      ...presentCurrency(viewerOf(order).market),
      orderId: order.id,
      shopId: shop.id,
      shopName: viewer.translate(shop.name),
      shopLogo: shop.logo,
      productImage: image,
      productPrice: price,
      createTime: toWireDate(order.receivedAt),
    };
  });
  return { total, list };
}
