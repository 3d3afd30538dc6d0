import { Code } from '../../../contract/codes';
import { UNDECIDED_STATES } from '../../../contract/trade/claim-states';
import { now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { Refusal } from '../../platform/errors/refusal';
import type { Order } from '../../schema/trade/orders';
import { addGrowth } from '../../people/companies/growth';
import { findMarket } from '../../people/markets/markets';
import { assertNoClaims } from '../after-sale/order-claims';
import { assertCarrier } from '../orders/carriers';
import { notifyAboutOrder, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { assertMayTransition, transitionOrder } from '../orders/update';

/** An order earns the same points in every market, so that member levels do not depend on a currency. */
const GROWTH_PER_ORDER = 100;

interface Shipment {
  carrierId: number | undefined;
  trackingNumber: string | undefined;
}

/** Ships a locked order. One that is ex works may instead be released for collection, with no carrier. */
export async function shipOrder(order: Order, { carrierId, trackingNumber }: Shipment): Promise<void> {
  assertMayTransition(order, 'ship');
  await assertNoClaims(order, UNDECIDED_STATES);
  const collected = order.exWorks && !carrierId && !trackingNumber;
  if (!collected) {
    if (!carrierId || !trackingNumber) throw new Refusal(Code.parameterMissing, 'order.needsTracking');
    assertCarrier(carrierId);
  }
  const { daysToReceive } = await findMarket(order.marketId);
  const shipped = await transitionOrder(order, 'ship', {
    carrierId: carrierId || null,
    trackingNumber: trackingNumber ?? '',
    shippedAt: now(),
    deadline: later(now(), daysToReceive * DAY),
  });
  await notifyAboutOrder(order, collected ? ORDER_NOTIFICATIONS.released : ORDER_NOTIFICATIONS.shipped, {
    tracking: shipped.trackingNumber,
  });
}

export async function receiveOrder(order: Order): Promise<void> {
  await transitionOrder(order, 'receive', { receivedAt: now() });
  await addGrowth(order, GROWTH_PER_ORDER);
  await notifyAboutOrder(order, ORDER_NOTIFICATIONS.received);
}
