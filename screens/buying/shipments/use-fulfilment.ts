import { POLLING, useApi, useCapability, type ApiState } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { Feature } from '../../../services/contract/site/capabilities';
import { OrderState, type OrderDetail } from '../../../services/contract/trade/orders';
import { getFulfilment, type Fulfilment } from '../../../services/contract/trade/shipments';

/** Asks for nothing while the order has neither shipped nor been released for shipment. It polls, like the order. */
export function useFulfilment({ orderId, state, dileveryTime }: OrderDetail): ApiState<Fulfilment> {
  const isOffered = useCapability(Feature.partShipments);
  const hasBegun = state === OrderState.pendingShipment || dileveryTime !== '';
  return useApi(isOffered && hasBegun ? request(getFulfilment, { orderId }) : undefined, POLLING);
}

/** An order that left in one piece needs no list of what each shipment held. */
export const isSplit = ({ shipments, skus }: Fulfilment): boolean =>
  shipments.length > 1 || (shipments.length === 1 && skus.some((line) => line.shippedNumber < line.number));
