// What staff can do about units that have not shipped, other than shipping them.
import { Code } from '../../../contract/codes';
import { toWireDate } from '../../../contract/dates';
import type { ParamsOf } from '../../../contract/endpoint';
import type * as api from '../../../contract/staff/shipments';
import { AfterSaleState, AfterSaleType } from '../../../contract/trade/after-sale';
import { now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { writeRows } from '../../platform/queries/bulk-write';
import type { Order } from '../../schema/trade/orders';
import { promisedDates } from '../../schema/trade/shipments';
import { insertClaim } from '../after-sale/create';
import { assertNoneUndecided, isOutstanding, standingsOf } from '../after-sale/line-standings';
import { closeRejectedClaims } from '../after-sale/update';
import { lineKeyOf } from '../lines/custom-lines';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { isOnAccount } from '../orders/states';
import { assertMayTransition } from '../orders/update';
import { loadPromisedDates } from '../shipments/promised-dates';
import { grantRefund } from './decide-claim';

/**
 * Cancels all that is outstanding on a locked, part-shipped order. It is a claim that is granted from the start, so
 * stock, quota, credit and the refund follow as they do when the buyer asks.
 */
export async function closeRest(order: Order, reason: string): Promise<void> {
  assertMayTransition(order, 'ship');
  if (!order.shippedAt) throw new Refusal(Code.orderStateForbids, 'shipment.nothingShipped');
  const standings = await standingsOf(order);
  assertNoneUndecided(standings);
  await closeRejectedClaims(standings);

  const claim = await insertClaim(
    order,
    standings
      .filter(isOutstanding)
      .map(({ line, outstanding }) => ({ ...outstanding, orderLineId: line.id })),
    {
      type: AfterSaleType.refundOnly,
      state: AfterSaleState.refunding,
      received: false,
      beforeShipment: true,
      reason,
      history: [{ event: 'closeRest', at: now().getTime(), note: '', images: [] }],
    },
  );
  await notifyAboutOrder(order, ORDER_NOTIFICATIONS.restClosed, {
    note: reason,
    onAccount: String(isOnAccount(order)),
  });
  await grantRefund({ claim, order });
}

/** Sets the day, as `yyyy-MM-dd`, on which outstanding lines of a locked order will ship, and tells the buyer. */
export async function promiseDate(
  order: Order,
  {
    promisedDate: day,
    skuIds,
    seen = [],
    reason: note = '',
  }: Omit<ParamsOf<typeof api.promiseDate>, 'orderId'>,
): Promise<void> {
  assertMayTransition(order, 'ship');
  // Yesterday by the mall's clock may still be today where staff are.
  if (day < toWireDate(later(now(), -DAY)).slice(0, 10))
    throw new Refusal(Code.parameterInvalid, 'shipment.dateInPast');
  const outstanding = new Map(
    (await standingsOf(order)).filter(isOutstanding).map(({ line }) => [lineKeyOf(line), line]),
  );
  const lines = [...new Set(skuIds ?? outstanding.keys())].map((skuId) =>
    found(outstanding.get(skuId), 'shipment.notOutstanding'),
  );
  const promisedFor = await loadPromisedDates(order);
  const seenDays = new Map(seen.map(({ skuId, promisedDate }) => [skuId, promisedDate]));
  for (const line of lines) {
    const current = promisedFor(line);
    if (current !== day && current !== (seenDays.get(lineKeyOf(line)) ?? current))
      throw new Refusal(Code.staleVersion, 'shipment.promisedMeanwhile', { day: current });
  }
  await writeRows(
    promisedDates,
    lines.map(({ id }) => ({ orderLineId: id, day })),
    'orderLineId',
  );
  if (lines.every((line) => promisedFor(line) === day)) return;
  await notifyAboutOrder(order, ORDER_NOTIFICATIONS.promised, {
    count: lines.length,
    date: new Date(day),
    note,
  });
}
