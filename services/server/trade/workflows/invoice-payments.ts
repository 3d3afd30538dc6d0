import { and, eq, inArray } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import type { recordInvoicePayment } from '../../../contract/staff/invoices';
import { OWED_STATES } from '../../../contract/trade/claim-states';
import { readWireDate } from '../../platform/calendar';
import { db, now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { announce } from '../../platform/events';
import { exactMinor, toMajor } from '../../platform/money';
import { insertRow } from '../../platform/queries/insert-row';
import { claims } from '../../schema/trade/after-sale';
import { invoicePayments, invoices, type Invoice, type InvoicePayment } from '../../schema/trade/invoices';
import type { Order } from '../../schema/trade/orders';
import { findMarket } from '../../people/markets/markets';
import { addSetOff } from '../after-sale/update';
import { balanceOf } from '../credit/balance';
import { lockInvoice } from '../invoices/find';
import { INVOICE_NOTIFICATIONS, notifyPayers } from '../invoices/notifications';
import { addToInvoice, setOff, updatePaidAt } from '../invoices/settle';
import { formatAmount } from '../orders/amounts';
import { namesOfOrder } from '../orders/announce-order';

type SentPayment = ParamsOf<typeof recordInvoicePayment>;

function readReceiveTime(sent: string | undefined): Date {
  if (!sent) return now();
  const time = readWireDate(sent, 'receiveTime');
  // A caller whose clock or time zone is ahead may well mean today.
  if (time > later(now(), DAY)) throw new Refusal(Code.parameterInvalid, 'invoice.paidInFuture');
  return time;
}

/** Finds the payment that this call has recorded already, and refuses a transfer that was entered under another key. */
async function findRepeated(invoice: Invoice, amount: number, { key, reference = '' }: SentPayment) {
  const recorded = await db().select().from(invoicePayments).where(eq(invoicePayments.invoiceId, invoice.id));
  const earlier = recorded.find((payment) => payment.key === key);
  if (earlier && (earlier.amount !== amount || earlier.reference !== reference)) {
    throw new Refusal(Code.keyReused, 'invoice.keyReused');
  }
  if (
    !earlier &&
    reference &&
    recorded.some((payment) => !payment.reversedAt && payment.reference === reference)
  ) {
    throw new Refusal(Code.keyReused, 'invoice.referenceUsed', { reference });
  }
  return earlier;
}

const namesOfPayment = (order: Order, { id, invoiceId }: InvoicePayment) => ({
  ...namesOfOrder(order),
  invoiceId,
  paymentId: id,
});

/** Returns the payment's id, and the invoice's balance in major units. */
export async function payInvoice(sent: SentPayment): Promise<{ paymentId: number; balance: number }> {
  const { invoice, order } = await lockInvoice(sent.invoiceId);
  const market = await findMarket(order.marketId);
  const amount = exactMinor(sent.money, market);
  const owed = balanceOf(invoice);
  const repeated = await findRepeated(invoice, amount, sent);
  if (repeated) return { paymentId: repeated.id, balance: toMajor(owed, market) };

  const { number } = invoice;
  if (owed === 0) throw new Refusal(Code.nothingToPay, 'invoice.nothingOwed', { number });
  if (sent.balance !== undefined && exactMinor(sent.balance, market) !== owed) {
    throw new Refusal(Code.staleVersion, 'invoice.changedMeanwhile', { balance: formatAmount(owed, market) });
  }
  if (amount === 0) throw new Refusal(Code.parameterInvalid, 'invoice.zeroPayment');
  if (amount > owed) {
    throw new Refusal(Code.parameterInvalid, 'invoice.overpaid', {
      number,
      balance: formatAmount(owed, market),
    });
  }
  const payment = await insertRow(invoicePayments, {
    invoiceId: invoice.id,
    key: sent.key,
    amount,
    reference: sent.reference,
    receivedAt: readReceiveTime(sent.receiveTime),
  });
  await addToInvoice(invoice, 'paid', amount);
  await announce({ type: 'payment.received', data: namesOfPayment(order, payment) });
  await updatePaidAt(order);
  await notifyPayers(order, invoice, INVOICE_NOTIFICATIONS.paid, {
    amount: formatAmount(amount, market),
    balance: formatAmount(owed - amount, market),
  });
  return { paymentId: payment.id, balance: toMajor(owed - amount, market) };
}

/** A refund that staff have yet to send must not pay back money that never came, so it is set off instead. */
async function setOffUnsentRefunds(order: Order): Promise<void> {
  const unsent = await db()
    .select({ creditNote: invoices, claim: claims })
    .from(invoices)
    .innerJoin(claims, eq(claims.id, invoices.claimId))
    .where(and(eq(invoices.orderId, order.id), inArray(claims.state, OWED_STATES)))
    .orderBy(invoices.id);
  for (const { creditNote, claim } of unsent) await addSetOff(claim, await setOff(order, creditNote));
}

async function findPayment(paymentId: number): Promise<InvoicePayment> {
  const [payment] = await db().select().from(invoicePayments).where(eq(invoicePayments.id, paymentId));
  return found(payment);
}

/** Takes back a wrong entry. The invoice is owed again, even if that takes its company past the limit. */
export async function reversePayment(paymentId: number, reason: string): Promise<void> {
  const { invoice, order } = await lockInvoice((await findPayment(paymentId)).invoiceId);
  const payment = await findPayment(paymentId);
  if (payment.reversedAt) return;
  await db()
    .update(invoicePayments)
    .set({ reversedAt: now(), reversalReason: reason })
    .where(eq(invoicePayments.id, paymentId));
  await addToInvoice(invoice, 'paid', -payment.amount);
  await setOffUnsentRefunds(order);
  await announce({ type: 'payment.reversed', data: namesOfPayment(order, payment) });
  await updatePaidAt(order);
  const amount = formatAmount(payment.amount, await findMarket(order.marketId));
  await notifyPayers(order, invoice, INVOICE_NOTIFICATIONS.reversed, { amount, note: reason });
}
