import { eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { invoices, type Invoice } from '../../schema/trade/invoices';
import type { Order } from '../../schema/trade/orders';
import { lockOrder } from '../locks';
import { findOrder } from '../orders/find';

async function findInvoice(invoiceId: number): Promise<Invoice> {
  const [invoice] = await db().select().from(invoices).where(eq(invoices.id, invoiceId));
  return found(invoice, 'invoice.notFound');
}

/** An invoice is guarded by its order's lock. */
export async function lockInvoice(invoiceId: number): Promise<{ invoice: Invoice; order: Order }> {
  const order = await lockOrder(await findOrder((await findInvoice(invoiceId)).orderId));
  return { order, invoice: await findInvoice(invoiceId) };
}

/** Lists an order's invoices and credit notes, oldest first. */
export const invoicesOf = (order: Order): Promise<Invoice[]> =>
  db().select().from(invoices).where(eq(invoices.orderId, order.id)).orderBy(invoices.id);
