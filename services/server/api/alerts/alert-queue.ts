// An alert is queued in the transaction of its cause, and worded when it is sent. So a checkout pays only for
// a row for each address, and an order that is rolled back alerts nobody.
import { and, eq, not, sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import { LANGUAGES } from '../../../../i18n/languages';
import { ALERT_QUEUES, type AlertQueue } from '../../../contract/staff/alerts';
import type { MallEvent } from '../../../contract/staff/events';
import { currentMall, db, now, transaction } from '../../platform/context';
import { HOUR } from '../../platform/durations';
import type { Job } from '../../platform/jobs';
import { isRecipientRefused } from '../../platform/mailer';
import { snapshot } from '../../platform/queries/snapshot';
import { defineQueue } from '../../platform/queue/queue';
import { staffAlerts } from '../../schema/people/staff-alerts';
import { invoices } from '../../schema/trade/invoices';
import { inStatus } from '../../trade/credit/balance';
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

const allAlerts = snapshot([staffAlerts], () => db().select().from(staffAlerts));

async function queueMail({ queue, addresses, language }: typeof staffAlerts.$inferSelect, recordId: number) {
  for (const to of addresses) await alertQueue.add({ to, language, queue, recordId });
}

export async function alertStaff(event: MallEvent): Promise<void> {
  const work = workFrom(event);
  if (!work) return;
  const [queue, recordId] = work;
  const alert = (await allAlerts()).find((each) => each.queue === queue);
  if (alert) await queueMail(alert, recordId);
}

/** The row's lock and its `checkedAt` make each invoice count once, however many processes run this. */
async function alertNewlyOverdue(): Promise<void> {
  const [alert] = await db().select().from(staffAlerts).where(eq(staffAlerts.queue, 'overdue')).for('update');
  const checkedAt = now();
  if (!alert || checkedAt <= alert.checkedAt) return;
  const fallen = await db()
    .select({ id: invoices.id })
    .from(invoices)
    .where(and(inStatus('overdue', checkedAt), not(sql`${inStatus('overdue', alert.checkedAt)}`)))
    .orderBy(invoices.id);
  for (const { id } of fallen) await queueMail(alert, id);
  await db().update(staffAlerts).set({ checkedAt }).where(eq(staffAlerts.queue, 'overdue'));
}

export const alertOverdueInvoices: Job = {
  name: 'alert staff to overdue invoices',
  everyMs: HOUR,
  run: () => transaction(alertNewlyOverdue),
};
