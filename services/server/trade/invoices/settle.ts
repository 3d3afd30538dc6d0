import { eq, sql } from 'drizzle-orm';
import { OrderState } from '../../../contract/trade/orders';
import { uniqueBy } from '../../platform/collections';
import { db, now } from '../../platform/context';
import { invoices, type Invoice } from '../../schema/trade/invoices';
import type { Order } from '../../schema/trade/orders';
import { sumOf } from '../../catalogue/totals/shares';
import { balanceOf, spreadCredit } from '../credit/balance';
import { announceOrder } from '../orders/announce-order';
import { addPoints } from '../orders/points';
import { isOnAccount } from '../orders/states';
import { updateOrder } from '../orders/update';
import { invoicesOf } from './find';

export async function addToInvoice(
  { id }: Invoice,
  column: 'paid' | 'credited',
  amount: number,
): Promise<void> {
  await db()
    .update(invoices)
    .set({ [column]: sql`${invoices[column]} + ${amount}` })
    .where(eq(invoices.id, id));
}

/**
 * Takes what is left of a credit note off the unpaid invoices of its locked order, beginning with `first`. It returns
 * the amount, which the buyer no longer owes and is therefore not refunded.
 */
export async function setOff(order: Order, creditNote: Invoice, first: Invoice[] = []): Promise<number> {
  const owing = uniqueBy([...first, ...(await invoicesOf(order))], ({ id }) => id);
  const parts = spreadCredit(creditNote.total - creditNote.credited, owing);
  for (const { invoice, amount } of parts) await addToInvoice(invoice, 'credited', amount);
  const amount = sumOf(parts, (part) => part.amount);
  if (amount > 0) await addToInvoice(creditNote, 'credited', amount);
  return amount;
}

/**
 * An order on account is paid while nothing is left to ship and money has settled its invoices. Call this with the
 * locked order after any change to either. Its points follow, since only a paid order earns them.
 */
export async function updatePaidAt(order: Order): Promise<void> {
  if (!isOnAccount(order) || order.state === OrderState.pendingShipment) return;
  const issued = await invoicesOf(order);
  const isPaid = issued.some(({ paid }) => paid > 0) && issued.every((invoice) => balanceOf(invoice) === 0);
  if (isPaid === (order.paidAt !== null)) return;
  await updateOrder(order, { paidAt: isPaid ? now() : null });
  if (order.state === OrderState.done) await addPoints(order, isPaid ? 1 : -1);
  if (isPaid) await announceOrder('order.paid', order);
}
