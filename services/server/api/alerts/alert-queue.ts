// An alert is queued in the transaction of its cause, and worded when it is sent. So a checkout pays for one small
// read and a row for each address, and an order that is rolled back alerts nobody.
import { eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { LANGUAGES } from '../../../../i18n/languages';
import { ALERT_QUEUES, type AlertQueue } from '../../../contract/staff/alerts';
import type { MallEvent } from '../../../contract/staff/events';
import { currentMall, db } from '../../platform/context';
import { isRecipientRefused } from '../../platform/mailer';
import { defineQueue } from '../../platform/queue/queue';
import { staffAlerts } from '../../schema/people/staff-alerts';
import { alertMail } from './alert-mail';

/** The queue in which an event leaves work, and the record to work on. */
function workFrom({ type, data }: MallEvent): [AlertQueue, number] | undefined {
  switch (type) {
    case 'order.placed':
      return ['orders', data.orderId];
    case 'payment.receiptUploaded':
      return ['receipts', data.orderId];
    case 'order.readyToShip':
      return ['toShip', data.orderId];
    case 'refund.due':
      return ['refunds', data.orderId];
    case 'claim.opened':
      return ['claims', data.afterId];
    case 'quotation.requested':
    case 'quotation.commented':
      return data.byStaff ? undefined : ['quotations', data.quotationId];
    case 'enquiry.created':
      return ['enquiries', data.enquiryId];
    case 'question.asked':
      return ['questions', data.problemId];
    case 'registration.created':
      return ['buyers', data.buyerUserId];
    default:
      return undefined;
  }
}

export const alertQueue = defineQueue({
  name: 'alert',
  payload: z.object({
    to: z.string(),
    language: z.enum(LANGUAGES),
    queue: z.enum(ALERT_QUEUES),
    recordId: z.number(),
  }),
  summarise: ({ to, queue, recordId }) => `${to}: ${queue} #${recordId}`,
  async run({ to, language, queue, recordId }) {
    const mail = await alertMail(queue, recordId, language);
    if (mail) await currentMall().mailer({ ...mail, to });
  },
  isPermanent: isRecipientRefused,
});

export async function alertStaff(event: MallEvent): Promise<void> {
  const work = workFrom(event);
  if (!work) return;
  const [queue, recordId] = work;
  for (const { addresses, language } of await db()
    .select()
    .from(staffAlerts)
    .where(eq(staffAlerts.queue, queue)))
    for (const to of addresses) await alertQueue.add({ to, language, queue, recordId });
}
