import { Code } from '../../../contract/codes';
import { found, Refusal } from '../../platform/errors/refusal';
import type { Market } from '../../schema/people/markets';
import type { Order } from '../../schema/trade/orders';
import { sumOf } from '../../catalogue/totals/shares';
import { formatAmount, payableOf } from '../orders/amounts';
import { notifyAboutOrders, ORDER_NOTIFICATIONS } from '../orders/notifications';
import { countSale } from '../orders/sales';
import { transitionOrder } from '../orders/update';
import { creditLeft, lockCredit } from './terms';

/**
 * Releases the new orders of one checkout for shipment, if their company has terms and `wanted` is not false.
 * It returns false for orders that are to be paid in advance, as a group's always are: only money holds a place.
 */
export async function putOnAccount(
  placed: Order[],
  market: Market,
  wanted: boolean | undefined,
): Promise<boolean> {
  if (wanted === false) return false;
  const { companyId, groupId } = found(placed[0]);
  const credit = companyId && !groupId ? await lockCredit(companyId, market.id) : undefined;
  if (!credit) {
    if (wanted) throw new Refusal(Code.noCredit, groupId ? 'credit.notForGroups' : 'credit.noTerms');
    return false;
  }

  const payable = sumOf(placed, payableOf);
  const amount = formatAmount(payable, market);
  if (payable > creditLeft(credit)) {
    throw new Refusal(Code.noCredit, 'credit.overLimit', {
      amount,
      left: formatAmount(creditLeft(credit), market),
    });
  }
  for (const order of placed) {
    await transitionOrder(order, 'putOnAccount', { paymentMethod: 'account', termsDays: credit.days });
    await countSale(order);
  }
  await notifyAboutOrders(placed, ORDER_NOTIFICATIONS.placedOnAccount, { amount, days: credit.days });
  return true;
}
