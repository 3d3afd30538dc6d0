import type { MessageValues } from '../../platform/messages';
import type { Invoice } from '../../schema/trade/invoices';
import type { Order } from '../../schema/trade/orders';
import { membersOf } from '../../people/companies/roster';
import { notifyBuyer, type Notification } from '../../people/inbox/notify-buyer';
import { notifyAboutOrder } from '../orders/notifications';

export const INVOICE_NOTIFICATIONS = {
  issued: { title: 'news.invoiced.title', body: 'news.invoiced.body', mail: true, path: () => '/invoices' },
  paid: { title: 'news.invoicePaid.title', body: 'news.invoicePaid.body' },
  reversed: { title: 'news.paymentReversed.title', body: 'news.paymentReversed.body', mail: true },
} satisfies Record<string, Notification>;

/** Tells the company's accounts members or, if it has none, whoever placed the order. */
export async function notifyPayers(order: Order, invoice: Invoice, news: Notification, more: MessageValues) {
  const values = { code: order.code, number: invoice.number, ...more };
  const members = order.companyId ? await membersOf(order.companyId) : [];
  const payers = members.filter(
    ({ companyRoles, disabled }) => !disabled && companyRoles.includes('accounts'),
  );
  if (payers.length === 0) await notifyAboutOrder(order, news, values);
  for (const { id } of payers) await notifyBuyer(id, news, values, order.id);
}
