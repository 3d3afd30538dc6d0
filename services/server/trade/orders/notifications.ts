import { found } from '../../platform/errors/refusal';
import type { MessageValues } from '../../platform/messages';
import type { Order } from '../../schema/trade/orders';
import { contactFor } from '../../people/companies/contact';
import { notifyBuyer, type Notification } from '../../people/inbox/notify-buyer';
import { sharedCodeOf } from './checkouts';

export const ORDER_NOTIFICATIONS = {
  placed: { title: 'news.placed.title', body: 'news.placed.body', mail: true },
  placedOnAccount: { title: 'news.placed.title', body: 'news.placedOnAccount.body', mail: true },
  paid: { title: 'news.paid.title', body: 'news.paid.body', mail: true },
  receiptRejected: { title: 'news.receiptRejected.title', body: 'news.receiptRejected.body', mail: true },
  groupFormed: { title: 'news.groupFormed.title', body: 'news.groupFormed.body' },
  shipped: { title: 'news.shipped.title', body: 'news.shipped.body', mail: true },
  released: { title: 'news.released.title', body: 'news.released.body', mail: true },
  partShipped: { title: 'news.partShipped.title', body: 'news.partShipped.body', mail: true },
  promised: { title: 'news.promised.title', body: 'news.promised.body', mail: true },
  restClosed: { title: 'news.restClosed.title', body: 'news.restClosed.body', mail: true },
  received: { title: 'news.received.title', body: 'news.received.body' },
  extended: { title: 'news.extended.title', body: 'news.extended.body' },
  closed: { title: 'news.closed.title', body: 'news.closed.body' },
  discountLost: { title: 'news.discountLost.title', body: 'news.discountLost.body', mail: true },
  refunded: { title: 'news.refunded.title', body: 'news.refunded.body' },
  claimDecided: { title: 'news.claimDecided.title', body: 'news.claimDecided.body', mail: true },
  claimSetOff: { title: 'news.claimDecided.title', body: 'news.claimSetOff.body', mail: true },
} satisfies Record<string, Notification>;

export async function notifyAboutOrder(
  order: Order,
  news: Notification,
  values: MessageValues = {},
): Promise<void> {
  const contact = await contactFor(order);
  if (contact) await notifyBuyer(contact, news, { code: order.code, ...values }, order.id);
}

/** Sends one message about several orders of a checkout. The message links to the first of them. */
export const notifyAboutOrders = async (
  all: Order[],
  news: Notification,
  values: MessageValues = {},
): Promise<void> => notifyAboutOrder(found(all[0]), news, { ...values, code: await sharedCodeOf(all) });
