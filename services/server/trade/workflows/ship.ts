import { and, eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { translate } from '../../../../i18n/languages';
import { Code } from '../../../contract/codes';
import { toWireDate } from '../../../contract/dates';
import { db, now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { announce } from '../../platform/events';
import { writeRows } from '../../platform/queries/bulk-write';
import { insertRow } from '../../platform/queries/insert-row';
import type { Order } from '../../schema/trade/orders';
import { shipmentLines, shipments, type Shipment } from '../../schema/trade/shipments';
import { findMarket } from '../../people/markets/markets';
import { takeTogether } from '../../catalogue/totals/part-tax';
import {
  assertNoneUndecided,
  isOutstanding,
  standingsOf,
  type LineStanding,
} from '../after-sale/line-standings';
import { closeRejectedClaims, moveRejectedClaimsToShipped } from '../after-sale/update';
import { issueInvoice, issuePackingList, issuingBase } from '../invoices/issue';
import { INVOICE_NOTIFICATIONS, notifyPayers } from '../invoices/notifications';
import { updatePaidAt } from '../invoices/settle';
import { lineKeyOf } from '../lines/custom-lines';
import { wantedLines } from '../lines/wanted-lines';
import { formatAmount } from '../orders/amounts';
import { namesOfOrder } from '../orders/announce-order';
import { assertCarrier } from '../orders/carriers';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { assertMayTransition, transitionOrder } from '../orders/update';
import { needsHeldUnits, unitsToShipFrom } from '../shipments/line-units';
import { finishShipping } from './delivery';

interface ShipmentRequest {
  carrierId: number | undefined;
  trackingNumber: string | undefined;
  /** Left out, all that is outstanding ships. */
  skus?: readonly { skuId: number; number: number; outstandingNumber?: number | undefined }[] | undefined;
  key?: string | undefined;
}

/** The units to ship, by the `skuId` of their line. */
type Quantities = ReadonlyMap<number, number>;

const quantitiesOf = (skus: NonNullable<ShipmentRequest['skus']>): Quantities =>
  new Map(
    wantedLines(skus.filter(({ number }) => number > 0)).map(({ skuId, quantity }) => [skuId, quantity]),
  );

const allOutstanding = (standings: LineStanding[]): Quantities =>
  new Map(
    standings.filter(isOutstanding).map(({ line, outstanding }) => [lineKeyOf(line), outstanding.quantity]),
  );

function assertAsSeen({ skus = [] }: ShipmentRequest, standings: LineStanding[]): void {
  const current = allOutstanding(standings);
  const hasChanged = skus.some(
    ({ skuId, outstandingNumber: seen }) => seen !== undefined && seen !== (current.get(skuId) ?? 0),
  );
  if (hasChanged) throw new Refusal(Code.staleVersion, 'shipment.changedMeanwhile');
}

function assertOutstanding(quantities: Quantities, standings: LineStanding[]): void {
  if (quantities.size === 0) throw new Refusal(Code.parameterInvalid, 'shipment.empty');
  const byKey = new Map(standings.map((standing) => [lineKeyOf(standing.line), standing]));
  for (const [skuId, wanted] of quantities) {
    const { line, outstanding } = found(byKey.get(skuId), 'order.noSuchLine');
    if (wanted <= outstanding.quantity) continue;
    const part = line.partNumber || translate(line.name, 'en');
    throw new Refusal(Code.parameterInvalid, 'shipment.tooMany', {
      part,
      wanted,
      limit: outstanding.quantity,
    });
  }
}

const carriageOf = ({ carrierId, trackingNumber = '' }: ShipmentRequest) => ({
  carrierId: carrierId || null,
  trackingNumber,
});

/** An order that is ex works may be released for collection, with no carrier. */
function assertCarriage(order: Order, { carrierId, trackingNumber }: ShipmentRequest): void {
  if (order.exWorks && !carrierId && !trackingNumber) return;
  if (!carrierId || !trackingNumber) throw new Refusal(Code.parameterMissing, 'order.needsTracking');
  assertCarrier(carrierId);
}

/** Finds the shipment that this request has made already. The same key with other details is a caller's mistake. */
async function findRepeated(order: Order, sent: ShipmentRequest): Promise<Shipment | undefined> {
  if (!sent.key) return undefined;
  const [earlier] = await db()
    .select()
    .from(shipments)
    .where(and(eq(shipments.orderId, order.id), eq(shipments.key, sent.key)));
  if (!earlier) return undefined;

  const shipped = (await standingsOf(order)).flatMap(({ line, shipments: parts }) =>
    parts
      .filter(({ shipmentId }) => shipmentId === earlier.id)
      .map(({ quantity }) => [lineKeyOf(line), quantity] as const),
  );
  const { carrierId, trackingNumber } = earlier;
  const isSame =
    isDeepStrictEqual(carriageOf(sent), { carrierId, trackingNumber }) &&
    (!sent.skus || isDeepStrictEqual(quantitiesOf(sent.skus), new Map(shipped)));
  if (!isSame)
    throw new Refusal(Code.keyReused, 'shipment.keyReused', { number: earlier.packingListNumber ?? '' });
  return earlier;
}

/**
 * Releases the rejected claims whose units are about to ship, and returns the lines as they then stand. With
 * the last shipment they become claims on shipped goods. Before it they close, since only some of their units may go.
 */
async function releaseHeldUnits(
  order: Order,
  standings: LineStanding[],
  quantities: Quantities,
  isLast: boolean,
) {
  const short = standings.filter((each) => needsHeldUnits(each, quantities.get(lineKeyOf(each.line)) ?? 0));
  if (short.length === 0) return standings;
  if (isLast) await moveRejectedClaimsToShipped(standings);
  else await closeRejectedClaims(short);
  return standingsOf(order);
}

async function writeShipment(
  order: Order,
  standings: LineStanding[],
  quantities: Quantities,
  sent: ShipmentRequest,
) {
  const wanted = standings.flatMap((standing) => {
    const { line, outstanding } = standing;
    const quantity = quantities.get(lineKeyOf(line));
    return quantity
      ? {
          line,
          quantity,
          from: unitsToShipFrom(standing, quantity),
          outstanding: outstanding.quantity - quantity,
        }
      : [];
  });
  const packed = takeTogether(wanted, order.taxTerms);
  const market = await findMarket(order.marketId);
  const base = await issuingBase(order);
  const shipment = await insertRow(shipments, {
    ...carriageOf(sent),
    orderId: order.id,
    key: sent.key,
    packingListNumber: await issuePackingList(order, base, packed, carriageOf(sent)),
    shippedAt: now(),
    deadline: later(now(), market.daysToReceive * DAY),
  });
  const shipmentId = shipment.id;
  await writeRows(
    shipmentLines,
    packed.map(({ line, units }) => ({ ...units, shipmentId, orderLineId: line.id })),
  );
  await announce({ type: 'shipment.created', data: { ...namesOfOrder(order), shipmentId } });

  const invoice = await issueInvoice(order, base, shipment, packed);
  if (invoice.dueAt) {
    // Mail shows dates in UTC, and must name the day that the invoice prints.
    const due = new Date(`${toWireDate(invoice.dueAt).replace(' ', 'T')}Z`);
    const values = { amount: formatAmount(invoice.total, market), due };
    await notifyPayers(order, invoice, INVOICE_NOTIFICATIONS.issued, values);
  }
  return shipment;
}

/** Ships units of a locked order, and issues their packing list and invoice. */
export async function shipOrder(order: Order, sent: ShipmentRequest): Promise<Shipment> {
  const repeated = await findRepeated(order, sent);
  if (repeated) return repeated;

  assertMayTransition(order, 'ship');
  const standings = await standingsOf(order);
  assertNoneUndecided(standings);
  assertAsSeen(sent, standings);
  assertCarriage(order, sent);
  const quantities = sent.skus ? quantitiesOf(sent.skus) : allOutstanding(standings);
  assertOutstanding(quantities, standings);

  const isLast = isDeepStrictEqual(quantities, allOutstanding(standings));
  const free = await releaseHeldUnits(order, standings, quantities, isLast);
  const shipment = await writeShipment(order, free, quantities, sent);
  const { carrierId, trackingNumber: tracking, shippedAt } = shipment;
  const shipped = await transitionOrder(order, 'shipPart', {
    carrierId,
    trackingNumber: tracking,
    shippedAt,
  });
  if (isLast) await updatePaidAt(await finishShipping(shipped));

  const whole = carrierId ? ORDER_NOTIFICATIONS.shipped : ORDER_NOTIFICATIONS.released;
  await notifyAboutOrder(order, isLast ? whole : ORDER_NOTIFICATIONS.partShipped, {
    tracking,
    collected: String(!carrierId),
  });
  return shipment;
}
