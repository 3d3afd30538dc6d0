import { found } from '../../platform/errors/refusal';
import type { Market } from '../../schema/people/markets';
import type { Order } from '../../schema/trade/orders';
import { sumOf } from '../../catalogue/totals/shares';
import { formatAmount, payableOf } from '../orders/amounts';
import { notifyAboutOrders, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { bankAccountOf } from './bills';
import { firstPayDeadline } from './pay-deadline';

/** Sends the one message about a new checkout, with all that the buyer's accounts department needs to pay it. */
export async function sendCheckoutConfirmation(placed: Order[], market: Market): Promise<void> {
  const bank = await bankAccountOf(market.id);
  const account = [bank?.accountName, bank?.accountNumber, bank?.bankName, bank?.swift].filter(Boolean);
  await notifyAboutOrders(placed, ORDER_NOTIFICATIONS.placed, {
    amount: formatAmount(sumOf(placed, payableOf), market),
    deadline: found(await firstPayDeadline(placed)),
    hasAccount: String(bank !== undefined),
    account: account.join(', '),
  });
}
