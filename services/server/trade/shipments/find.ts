import { eq } from 'drizzle-orm';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { issuedDocuments } from '../../schema/trade/issued-documents';
import type { Order, OrderLine } from '../../schema/trade/orders';
import { shipmentLines, shipments, type Shipment, type ShipmentLine } from '../../schema/trade/shipments';

export async function findShipment(shipmentId: number): Promise<Shipment> {
  const [shipment] = await db().select().from(shipments).where(eq(shipments.id, shipmentId));
  return found(shipment, 'order.notFound');
}

/** The ids are those of the shipments. One from before the mall issued documents has no packing list. */
export const packingListsOf = (order: Order) =>
  db()
    .select({ id: shipments.id, number: issuedDocuments.number, createdAt: shipments.shippedAt })
    .from(shipments)
    .innerJoin(issuedDocuments, eq(issuedDocuments.number, shipments.packingListNumber))
    .where(eq(shipments.orderId, order.id))
    .orderBy(shipments.id);

/** Loads what has shipped of an order, and returns a function that gives one line's part, oldest first. */
export async function loadShippedUnits(order: Order): Promise<(line: OrderLine) => ShipmentLine[]> {
  if (!order.shippedAt) return () => [];
  const rows = await db()
    .select({ units: shipmentLines })
    .from(shipments)
    .innerJoin(shipmentLines, eq(shipmentLines.shipmentId, shipments.id))
    .where(eq(shipments.orderId, order.id))
    .orderBy(shipments.id);
  const byLine = groupBy(
    rows.map(({ units }) => units),
    (units) => units.orderLineId,
  );
  return (line) => byLine.get(line.id) ?? [];
}
