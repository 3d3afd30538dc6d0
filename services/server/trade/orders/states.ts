import { OrderState } from '../../../contract/trade/orders';
import type { Order } from '../../schema/trade/orders';

export type OrderEvent =
  | 'pay'
  | 'payIntoGroup'
  | 'putOnAccount'
  | 'groupForms'
  | 'shipPart'
  | 'ship'
  | 'receive'
  | 'close'
  | 'refundAll';

/** This table lists every way in which an order may change state. Anything else is refused. */
export const ORDER_TRANSITIONS: Record<OrderState, Partial<Record<OrderEvent, OrderState>>> = {
  [OrderState.pendingPayment]: {
    pay: OrderState.pendingShipment,
    payIntoGroup: OrderState.pendingGroup,
    putOnAccount: OrderState.pendingShipment,
    close: OrderState.closed,
  },
  [OrderState.pendingGroup]: { groupForms: OrderState.pendingShipment, close: OrderState.closed },
  [OrderState.pendingShipment]: {
    shipPart: OrderState.pendingShipment,
    ship: OrderState.pendingReceipt,
    close: OrderState.closed,
    refundAll: OrderState.closed,
  },
  [OrderState.pendingReceipt]: { receive: OrderState.done, refundAll: OrderState.closed },
  [OrderState.done]: {},
  [OrderState.closed]: {},
};

export const isUnpaid = (order: Order): boolean => order.state === OrderState.pendingPayment;

export const isOnAccount = (order: Order): boolean => order.termsDays !== null;

export const isPartShipped = (order: Order): boolean =>
  order.state === OrderState.pendingShipment && order.shippedAt !== null;

/** The order is unpaid, and no receipt says that the money is on its way. */
export const awaitsTransfer = (order: Order): boolean => isUnpaid(order) && order.receipt === '';

export const hasPendingReceipt = (order: Order): boolean => isUnpaid(order) && order.receipt !== '';
