import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Endpoint, ParamsOf } from '../../../../contract/endpoint';
import { getStaffPayment } from '../../../../contract/staff/payment';
import * as api from '../../../../contract/staff/trade';
import { CloseReason, OrderState, RefundState } from '../../../../contract/trade/orders';
import { db } from '../../../platform/context';
import { onlyRow } from '../../../platform/queries/only-row';
import { accounts } from '../../../schema/people/accounts';
import { orders, type Order } from '../../../schema/trade/orders';
import { lockOrder } from '../../../trade/locks';
import { checkoutOf } from '../../../trade/orders/checkouts';
import { inState, isFoundOrder } from '../../../trade/orders/filters';
import { findOrder } from '../../../trade/orders/find';
import { billOfCheckout, paidTogetherWith, presentBill } from '../../../trade/payment/bills';
import { assertAmountDue } from '../../../trade/payment/mark-paid';
import { rejectReceipt } from '../../../trade/payment/receipts';
import { confirmRefund } from '../../../trade/payment/refunds';
import { cancelOrder } from '../../../trade/workflows/cancel';
import { extendDeadline } from '../../../trade/workflows/deadlines';
import { recordPayment } from '../../../trade/workflows/record-payment';
import { shipOrder } from '../../../trade/workflows/ship';
import { pageOfOrders, presentOrders } from '../../replies/orders';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { matchesBuyer } from './buyers';

const WAITING_FOR = {
  receipt: and(eq(orders.state, OrderState.pendingPayment), ne(orders.receipt, '')),
  refund: eq(orders.refundState, RefundState.due),
};

const ofMatchingBuyer = (term: string) =>
  inArray(orders.accountId, db().select({ id: accounts.id }).from(accounts).where(matchesBuyer(term)));

/** The condition of the desk's list, which its export shares. */
export function staffOrdersWhere({ state, waiting, search }: ParamsOf<typeof api.getStaffOrders>) {
  const matches = search ? isFoundOrder(search, ofMatchingBuyer(search)) : undefined;
  return and(inState(state), waiting && WAITING_FOR[waiting], matches);
}

const orderAction = <Params extends { orderId: number }>(
  endpoint: Endpoint<Params, void, 'staff'>,
  act: (order: Order, params: Params) => Promise<void>,
) =>
  staffAction(endpoint, async ({ params }) => act(await lockOrder(await findOrder(params.orderId)), params));

/** Locking an order locks its buyer, which also guards the other orders that are paid with it. */
const paymentAction = <Params extends { orderId: number; ifCheckout?: number | undefined }>(
  endpoint: Endpoint<Params, void, 'staff'>,
  act: (covered: Order[], params: Params) => Promise<void>,
) =>
  orderAction(endpoint, async (order, params) =>
    act(params.ifCheckout ? await paidTogetherWith(order) : [order], params),
  );

export const staffOrderRoutes = [
  route(api.getStaffOrders, ({ params, viewer }) => pageOfOrders(staffOrdersWhere(params), params, viewer)),

  route(api.getStaffOrder, async ({ params, viewer }) =>
    onlyRow(await presentOrders([await findOrder(params.orderId)], viewer)),
  ),

  route(getStaffPayment, async ({ params, viewer }) => {
    const order = await findOrder(params.orderId);
    const bill = await billOfCheckout(await checkoutOf(order));
    return presentBill({ ...bill, orders: await paidTogetherWith(order) }, viewer);
  }),

  paymentAction(api.confirmTransfer, async (covered, { transactionId, money }) => {
    if (money !== undefined) await assertAmountDue(covered, money);
    await recordPayment(covered, 'bankTransfer', transactionId);
  }),

  paymentAction(api.rejectReceipt, (covered, { reason, seen }) => rejectReceipt(covered, reason, seen)),

  orderAction(api.shipOrder, async (order, { express, deliverFormid }) => {
    await shipOrder(order, { carrierId: express, trackingNumber: deliverFormid });
  }),

  paymentAction(api.extendDeadline, (covered, { days }) => extendDeadline(covered, days)),

  orderAction(api.closeOrder, (order, { reason }) =>
    cancelOrder(order, CloseReason.cancelledByStaff, reason),
  ),

  orderAction(api.confirmRefund, confirmRefund),
];
