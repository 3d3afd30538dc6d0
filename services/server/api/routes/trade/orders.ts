import { and, desc, eq } from 'drizzle-orm';
import { Code } from '../../../../contract/codes';
import { toWireDate } from '../../../../contract/dates';
import type { OrderStep } from '../../../../contract/people/company-roles';
import { getCancellationQuote } from '../../../../contract/trade/cancellation';
import * as api from '../../../../contract/trade/orders';
import { db, transaction } from '../../../platform/context';
import { Refusal } from '../../../platform/errors/refusal';
import { onlyRow } from '../../../platform/queries/only-row';
import { orders, type Order } from '../../../schema/trade/orders';
import { shipments, type Shipment } from '../../../schema/trade/shipments';
import type { Viewer } from '../../../people/accounts/viewer';
import { lockOrder } from '../../../trade/locks';
import { carrierName } from '../../../trade/orders/carriers';
import { awaitsReview, inState, matchesOrder } from '../../../trade/orders/filters';
import { findOwnOrder, findReadableOrder, visibleTo } from '../../../trade/orders/find';
import { isOnAccount } from '../../../trade/orders/states';
import { assertLossAsQuoted, cancelOrder } from '../../../trade/workflows/cancel';
import { receiveOrder } from '../../../trade/workflows/delivery';
import { hideOrder } from '../../../trade/workflows/hide';
import { presentCancellationQuote } from '../../replies/cancellation-quote';
import { pageOfOrders, presentOrders } from '../../replies/orders';
import { route, type Call } from '../../routing/route';

const ownOrderHandler =
  <Params extends { orderId: number }>(
    step: OrderStep,
    change: (order: Order, params: Params) => Promise<unknown>,
  ) =>
  ({ params, viewer }: Call<Params, 'signedIn'>) =>
    transaction(async () => {
      await change(await lockOrder(await findOwnOrder(viewer.account, params.orderId, step)), params);
    });

/** Lists the mall's own record of a shipment. No carrier is asked. */
function trackingOf(order: Order, shipment: Shipment, { formatMessage, language }: Viewer) {
  const events = [
    { at: shipment.receivedAt, reason: formatMessage('tracking.received') },
    {
      at: shipment.shippedAt,
      reason: formatMessage('tracking.shipped', { carrier: carrierName(shipment.carrierId, language) }),
    },
    { at: isOnAccount(order) ? null : order.paidAt, reason: formatMessage('tracking.paid') },
  ];
  return events.filter(({ at }) => at).map(({ at, reason }) => ({ time: toWireDate(at), reason }));
}

export const orderRoutes = [
  route(api.getOrders, async ({ params, viewer }) => {
    const wanted = and(
      visibleTo(viewer.account),
      inState(params.state),
      params.ifNotComment ? awaitsReview() : undefined,
      params.search ? matchesOrder(params.search) : undefined,
    );
    const { total, list } = await pageOfOrders(wanted, params, viewer);
    return { total, list: list.map((order) => ({ ...order, price: order.paymentState ? order.price : 0 })) };
  }),

  route(api.getOrder, async ({ params, viewer }) =>
    onlyRow(await presentOrders([await findOwnOrder(viewer.account, params.orderId)], viewer)),
  ),

  route(
    api.cancelOrder,
    ownOrderHandler('cancel', async (order, { lostDiscount }) => {
      await assertLossAsQuoted(order, lostDiscount);
      await cancelOrder(order, api.CloseReason.cancelled);
    }),
  ),
  route(api.confirmReceipt, ownOrderHandler('receive', receiveOrder)),
  route(api.deleteOrder, ownOrderHandler('cancel', hideOrder)),

  route(api.getTracking, async ({ params, viewer }) => {
    const [row] = await db()
      .select({ order: orders, shipment: shipments })
      .from(orders)
      .innerJoin(shipments, eq(shipments.orderId, orders.id))
      .where(
        and(
          visibleTo(viewer.account),
          eq(shipments.trackingNumber, params.deliverFormid),
          params.orderId ? eq(orders.id, params.orderId) : undefined,
        ),
      )
      .orderBy(desc(shipments.shippedAt))
      .limit(1);
    if (!row) throw new Refusal(Code.trackingUnknown, 'tracking.unknown');
    return trackingOf(row.order, row.shipment, viewer);
  }),
];

export const cancellationQuoteRoute = route(getCancellationQuote, async ({ params, viewer }) =>
  presentCancellationQuote(await findReadableOrder(viewer.account, params.orderId), viewer),
);
