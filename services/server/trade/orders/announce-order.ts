import type { EventType } from '../../../contract/staff/events';
import { announce } from '../../platform/events';
import type { Order } from '../../schema/trade/orders';

export type OrderEventType = Extract<EventType, `order.${string}` | 'payment.receiptUploaded' | 'refund.due'>;

export const namesOfOrder = ({ id, code }: Order) => ({ orderId: id, orderCode: code });

export const announceOrder = (type: OrderEventType, order: Order): Promise<void> =>
  announce({ type, data: namesOfOrder(order) });
