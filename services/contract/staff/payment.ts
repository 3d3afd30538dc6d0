// The staff desk's view of a transfer. Needs `Feature.staffDesk` and `Feature.checkoutPayment`.
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { pay } from '../trade/payment';

/** The transfer that pays an order: its amount, its reference, and the unpaid orders of the checkout that it covers. */
export const getStaffPayment = staffEndpoint(
  'GET',
  '/staff/order/getPayment',
  'orders:read',
  { orderId: param.id },
  pay,
);
