import { Anchor } from '../../../blocks/kit/ui/anchor';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useDateText, useMoney } from '../../../services/client';
import type { Invoice } from '../../../services/contract/trade/invoices';
import { Table } from '../../shared/lists/table';
import { orderPaths } from '../../shared/paths/buying-paths';
import { useIssuedDay } from '../documents/use-issued-day';
import { InvoiceBadge, InvoiceLink, signedTotal } from './invoice-status';
import * as css from './invoices.css';

/** Shows what is still owed on an invoice, and the payments and credits that brought it there. */
export function InvoiceBalance({ invoice }: { invoice: Invoice }) {
  const t = useText();
  const money = useMoney();
  const dateText = useDateText();
  const amountOf = (amount: number) => money(amount, { currency: invoice });
  if (invoice.status === 'creditNote') return <span className={muted}>—</span>;
  const steps = [
    !invoice.dueTime && t('invoices.paidInAdvance'),
    ...invoice.payments
      .filter(({ reverseTime }) => !reverseTime)
      .map((payment) =>
        t('invoices.paidOn', { amount: amountOf(payment.money), date: dateText(payment.receiveTime) }),
      ),
    invoice.credited > 0 && t('invoices.credited', { amount: amountOf(invoice.credited) }),
  ];
  return (
    <>
      <strong className={css.unbroken}>{amountOf(invoice.balance)}</strong>
      {steps.filter(Boolean).map((step, index) => (
        <div key={index} className={muted}>
          {step}
        </div>
      ))}
    </>
  );
}

export function InvoiceStanding({ invoice }: { invoice: Invoice }) {
  const t = useText();
  const issuedDay = useIssuedDay();
  const isOwed = invoice.status !== 'settled' && invoice.dueTime;
  return (
    <>
      <InvoiceBadge invoice={invoice} />
      {isOwed && <div className={muted}>{t('invoices.dueOn', { date: issuedDay(invoice.dueTime) })}</div>}
    </>
  );
}

function OrderCell({ invoice }: { invoice: Invoice }) {
  return (
    <>
      <Anchor href={orderPaths.detail(invoice.orderId)} className={textLink}>
        <span className={css.unbroken}>{invoice.orderFormid}</span>
      </Anchor>
      <div className={muted}>{invoice.purchaseOrderNumber}</div>
    </>
  );
}

/** On an order's own page, `withOrders` is left out. */
export function InvoiceTable({ invoices, withOrders }: { invoices: Invoice[]; withOrders?: boolean }) {
  const money = useMoney();
  const issuedDay = useIssuedDay();
  return (
    <Table
      rows={invoices}
      keyOf={({ invoiceId }) => invoiceId}
      columns={{
        'invoices.number': (invoice) => (
          <>
            <InvoiceLink invoice={invoice} />
            <div className={muted}>{issuedDay(invoice.createTime)}</div>
          </>
        ),
        ...(withOrders && { 'order.code': (invoice: Invoice) => <OrderCell invoice={invoice} /> }),
        'invoices.status': (invoice) => <InvoiceStanding invoice={invoice} />,
        'cart.total': (invoice) => (
          <span className={css.unbroken}>{money(signedTotal(invoice), { currency: invoice })}</span>
        ),
        'invoices.balance': (invoice) => <InvoiceBalance invoice={invoice} />,
      }}
    />
  );
}
