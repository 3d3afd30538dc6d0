import type { OrderDetail } from '../../services/contract/orders';
import { row } from '../records/records.css';
import { BuyAgain } from './order-actions';

/** The buttons beside an order's title: whatever uses the order without changing it, in any state. */
export function OrderTools({ order }: { order: OrderDetail }) {
  return (
    <div className={row}>
      <BuyAgain order={order} size="sm" />
    </div>
  );
}
