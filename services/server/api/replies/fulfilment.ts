import { eq } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import { PENDING_STATES } from '../../../contract/trade/claim-states';
import { OrderState } from '../../../contract/trade/orders';
import type { Fulfilment } from '../../../contract/trade/shipments';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import type { Draft } from '../../platform/http/draft';
import { invoices } from '../../schema/trade/invoices';
import type { Order } from '../../schema/trade/orders';
import { shipments } from '../../schema/trade/shipments';
import type { Viewer } from '../../people/accounts/viewer';
import { standingsOf } from '../../trade/after-sale/line-standings';
import { claimableUnits } from '../../trade/after-sale/order-claims';
import { presentSnapshot } from '../../trade/lines/line-snapshot';
import { carrierName } from '../../trade/orders/carriers';
import { loadPromisedDates } from '../../trade/shipments/promised-dates';

export const selectShipments = () =>
  db()
    .select({ shipment: shipments, invoiceId: invoices.id, invoiceNumber: invoices.number })
    .from(shipments)
    .leftJoin(invoices, eq(invoices.shipmentId, shipments.id));

export async function presentFulfilment(order: Order, viewer: Viewer): Promise<Draft<Fulfilment>> {
  const standings = await standingsOf(order);
  const promisedFor = await loadPromisedDates(order);
  const sent = await selectShipments().where(eq(shipments.orderId, order.id)).orderBy(shipments.id);
  const packed = groupBy(
    standings.flatMap(({ line, shipments: parts }) => parts.map((units) => ({ line, units }))),
    ({ units }) => units.shipmentId,
  );
  const isReceiptSuspended = standings.some(({ claims }) =>
    claims.some(({ beforeShipment, state }) => !beforeShipment && PENDING_STATES.includes(state)),
  );

  return {
    skus: standings.map(({ line, claims, shipped, outstanding, claimableShipped, claimableOutstanding }) => {
      const toShip = order.state === OrderState.closed ? 0 : outstanding.quantity;
      const takesClaims = claimableUnits(order, line, claims) > 0;
      return {
        ...presentSnapshot(line, viewer),
        shippedNumber: shipped.quantity,
        cancelledNumber: line.quantity - shipped.quantity - toShip,
        outstandingNumber: toShip,
        claimableShipped: takesClaims ? claimableShipped.quantity : 0,
        claimableOutstanding: takesClaims ? claimableOutstanding.quantity : 0,
        promisedDate: toShip > 0 ? promisedFor(line) : '',
      };
    }),
    shipments: sent.map(({ shipment, ...invoice }) => ({
      ...invoice,
      shipmentId: shipment.id,
      packingListNumber: shipment.packingListNumber,
      express: carrierName(shipment.carrierId, viewer.language),
      deliverFormid: shipment.trackingNumber,
      dileveryTime: toWireDate(shipment.shippedAt),
      receiveTime: toWireDate(shipment.receivedAt),
      deadline: toWireDate(isReceiptSuspended ? null : shipment.deadline),
      skus: packed
        .get(shipment.id)
        ?.map(({ line, units: { quantity } }) => presentSnapshot({ ...line, quantity }, viewer)),
    })),
  };
}
