import { and, eq } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import { CloseReason, OrderState } from '../../../contract/trade/orders';
import { PAID_CODE, PayOutcome, type Pay } from '../../../contract/trade/payment';
import { PayTarget } from '../../../contract/trade/pay-target';
import { db, now } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import type { Draft } from '../../platform/http/draft';
import { snapshot } from '../../platform/queries/snapshot';
import type { Account } from '../../schema/people/accounts';
import { checkouts, type Checkout, type Order } from '../../schema/trade/orders';
import { bankAccounts, type BankAccount } from '../../schema/trade/payment';
import type { Viewer } from '../../people/accounts/viewer';
import { assertMayTakeStep } from '../../people/companies/abilities';
import { ownedBy } from '../../people/companies/ownership';
import { allShops } from '../../catalogue/shops/shops';
import { sumOf } from '../../catalogue/totals/shares';
import { loadOrderViewers, payableOf, presentCurrency } from '../orders/amounts';
import { checkoutOf, ordersOfCheckout } from '../orders/checkouts';
import { referenceOf } from '../orders/codes';
import { findOwnOrder } from '../orders/find';
import { awaitsTransfer, hasPendingReceipt, isUnpaid } from '../orders/states';
import { presentTax } from '../../catalogue/tax/terms';
import { firstPayDeadline } from './pay-deadline';

/** A bill is what one payment covers: all the orders of a checkout, or one of them. */
export interface Bill {
  id: number;
  reference: string;
  orders: Order[];
}

export const billOfCheckout = async (checkout: Checkout): Promise<Bill> => ({
  id: checkout.id,
  reference: referenceOf(checkout),
  orders: await ordersOfCheckout(checkout.id),
});

/**
 * Returns this order and the other unpaid orders that the same transfer pays. Where a buyer has sent a receipt
 * for only part of a checkout, that part and the rest are two transfers.
 */
export async function paidTogetherWith(order: Order): Promise<Order[]> {
  if (!isUnpaid(order)) return [order];
  const all = await ordersOfCheckout(order.checkoutId);
  return all.filter((other) => isUnpaid(other) && other.receipt === order.receipt);
}

export async function findOwnBill(
  account: Account,
  { orderId, type }: { orderId: number; type: number },
): Promise<Bill> {
  if (type === PayTarget.order) {
    const order = await findOwnOrder(account, orderId);
    return { id: order.id, reference: order.code, orders: [order] };
  }
  if (type === PayTarget.checkoutOfOrder) {
    return billOfCheckout(await checkoutOf(await findOwnOrder(account, orderId)));
  }
  const [checkout] = await db()
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.id, orderId), ownedBy(checkouts, account)));
  return billOfCheckout(found(checkout, 'order.notFound'));
}

export async function findBillToPay(
  account: Account,
  target: { orderId: number; type: number },
): Promise<Bill> {
  const bill = await findOwnBill(account, target);
  for (const order of bill.orders) assertMayTakeStep(account, order, 'pay');
  return bill;
}

function outcomeOf(all: Order[]): number {
  if (all.some(awaitsTransfer)) return PayOutcome.awaitingPayment;
  if (all.some(isUnpaid)) return PayOutcome.awaitingConfirmation;
  if (all.some(({ state }) => state === OrderState.pendingGroup)) return PayOutcome.awaitingGroup;
  const open = all.filter(({ state }) => state !== OrderState.closed);
  if (open.some(({ paidAt }) => !paidAt)) return PayOutcome.onAccount;
  if (open.length > 0) return PayOutcome.paid;
  return all.some(({ closeReason }) => closeReason === CloseReason.expired)
    ? PayOutcome.expired
    : PayOutcome.failed;
}

/** Picks the orders that a bill's amount is for: those still to pay, else those with a receipt, else the open ones. */
export const currentOrders = (all: Order[]): Order[] =>
  [
    all.filter(awaitsTransfer),
    all.filter(isUnpaid),
    all.filter(({ state }) => state !== OrderState.closed),
  ].find(({ length }) => length > 0) ?? all;

export const allBankAccounts = snapshot([bankAccounts], () => db().select().from(bankAccounts));

export const bankAccountOf = async (marketId: number): Promise<BankAccount | undefined> =>
  (await allBankAccounts()).find((bank) => bank.marketId === marketId);

export const presentTransfer = (order: Order, reference: string, banks: BankAccount[]) => ({
  ...banks.find(({ marketId }) => marketId === order.marketId),
  reference,
  receipt: order.receipt,
  receiptRejection: order.receiptRejection,
});

export const millisecondsTo = (deadline: Date | null | undefined): number =>
  deadline ? Math.max(0, deadline.getTime() - now().getTime()) : 0;

export async function presentBill(bill: Bill, buyer: Viewer): Promise<Draft<Pay>> {
  const current = currentOrders(bill.orders);
  const first = found(current[0]);
  const { market, major, translate } = (await loadOrderViewers(buyer))(first);
  const shops = await allShops();
  const outcome = outcomeOf(bill.orders);
  const deadline = await firstPayDeadline(current);
  const ownDeadlines = await Promise.all(bill.orders.map((order) => firstPayDeadline([order])));
  return {
    orderId: bill.id,
    collageId: first.groupId,
    money: major(sumOf(current, payableOf)),
    tax: presentTax(
      sumOf(current, (order) => order.tax),
      first.taxTerms,
      { translate, major },
    ),
    code: outcome === PayOutcome.paid || outcome === PayOutcome.awaitingGroup ? PAID_CODE : '',
    ...presentCurrency(market),
    outcome,
    orders: bill.orders.map((order, index) => ({
      orderId: order.id,
      orderFormid: order.code,
      shopName: translate(found(shops.find(({ id }) => id === order.shopId)).name),
      state: order.state,
      price: major(payableOf(order)),
      receiptPending: hasPendingReceipt(order),
      payDeadline: toWireDate(ownDeadlines[index]),
    })),
    payDeadline: toWireDate(deadline),
    time: millisecondsTo(deadline),
    transfer: presentTransfer(first, bill.reference, await allBankAccounts()),
  };
}
