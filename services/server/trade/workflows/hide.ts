import { Code } from '../../../contract/codes';
import { OPEN_STATES } from '../../../contract/trade/claim-states';
import { OrderState, RefundState } from '../../../contract/trade/orders';
import { Refusal } from '../../platform/errors/refusal';
import type { Order } from '../../schema/trade/orders';
import { assertNoClaims } from '../after-sale/order-claims';
import { balanceOf } from '../credit/balance';
import { invoicesOf } from '../invoices/find';
import { isOnAccount } from '../orders/states';
import { updateOrder, wrongOrderState } from '../orders/update';

/** An order is the buyer's record of money that is owed either way, so it stays until that is settled. */
export async function hideOrder(order: Order): Promise<void> {
  if (order.state !== OrderState.done && order.state !== OrderState.closed) throw wrongOrderState(order);
  if (order.refundState === RefundState.due) throw new Refusal(Code.orderStateForbids, 'claim.refundOwed');
  await assertNoClaims(order, OPEN_STATES);
  if (isOnAccount(order) && (await invoicesOf(order)).some((invoice) => balanceOf(invoice) > 0)) {
    throw new Refusal(Code.orderStateForbids, 'invoice.stillOwed');
  }
  await updateOrder(order, { hidden: true });
}
