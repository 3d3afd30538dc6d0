// What an invoice still owes, and how late it is. Each rule is written for a row and for SQL, side by side.
import { and, eq, gt, lte, not, sql, type SQL } from 'drizzle-orm';
import { fromWireDate } from '../../../contract/dates';
import { DUE_SOON_DAYS, type InvoiceFilter, type InvoiceStatus } from '../../../contract/trade/invoices';
import { daysAt } from '../../platform/calendar';
import { DAY, later } from '../../platform/durations';
import { found } from '../../platform/errors/refusal';
import { invoices, type Invoice } from '../../schema/trade/invoices';

type Amounts = Pick<Invoice, 'kind' | 'total' | 'paid' | 'credited'>;

export const balanceOf = ({ kind, total, paid, credited }: Amounts): number =>
  kind === 'invoice' ? total - paid - credited : 0;

export const balanceSql = sql`(${invoices.total} - ${invoices.paid} - ${invoices.credited})`;

/** It is spelled as in `unpaid_invoices_index`, so that a query can use that index. */
export const hasBalance = sql`(${invoices.kind} = 'invoice' and ${invoices.paid} + ${invoices.credited} < ${invoices.total})`;

/** An invoice prints its due date by the wire's zone, and is overdue only once that day is over for every buyer. */
const limitsAt = (time: Date) => ({
  overdue: new Date(found(fromWireDate(daysAt(time).earliestDay)) - 1),
  due: later(time, DUE_SOON_DAYS * DAY),
});

export function statusOf(invoice: Amounts & Pick<Invoice, 'dueAt'>, time: Date): InvoiceStatus {
  if (invoice.kind === 'creditNote') return 'creditNote';
  if (balanceOf(invoice) === 0 || !invoice.dueAt) return 'settled';
  const limits = limitsAt(time);
  if (invoice.dueAt <= limits.overdue) return 'overdue';
  return invoice.dueAt <= limits.due ? 'due' : 'open';
}

export function inStatus(filter: InvoiceFilter, time: Date): SQL | undefined {
  const { overdue, due } = limitsAt(time);
  return {
    unpaid: hasBalance,
    open: and(hasBalance, gt(invoices.dueAt, due)),
    due: and(hasBalance, gt(invoices.dueAt, overdue), lte(invoices.dueAt, due)),
    overdue: and(hasBalance, lte(invoices.dueAt, overdue)),
    settled: and(eq(invoices.kind, 'invoice'), not(hasBalance)),
    creditNote: eq(invoices.kind, 'creditNote'),
  }[filter];
}

/** Takes `credit` off the invoices in turn. It returns the part for each that gets one, and may leave some over. */
export function spreadCredit<Row extends Amounts>(credit: number, owing: readonly Row[]) {
  let left = credit;
  return owing.flatMap((invoice) => {
    const amount = Math.min(left, balanceOf(invoice));
    left -= amount;
    return amount > 0 ? [{ invoice, amount }] : [];
  });
}
