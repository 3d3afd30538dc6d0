import { and, desc, eq, exists, or, type SQL } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import type { InvoiceFilter } from '../../../contract/trade/invoices';
import { db, now } from '../../platform/context';
import { containsText } from '../../platform/queries/conditions';
import { nested, subquery } from '../../platform/queries/nested';
import { selectPage, totalOfRows, type Paging } from '../../platform/queries/paging';
import { accounts } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import { invoicePayments, invoices } from '../../schema/trade/invoices';
import { numbersOf, orders } from '../../schema/trade/orders';
import type { Viewer } from '../../people/accounts/viewer';
import { balanceOf, inStatus, statusOf } from '../credit/balance';
import { loadOrderViewers, presentCurrency } from '../orders/amounts';

interface InvoiceQuery extends Paging {
  status?: InvoiceFilter | undefined;
  orderId?: number | undefined;
  search?: string | undefined;
}

const BY_DUE_DATE: (InvoiceFilter | undefined)[] = ['unpaid', 'open', 'due', 'overdue'];

const isOnInvoice = eq(invoicePayments.invoiceId, invoices.id);
const paymentsField = nested(
  subquery.select().from(invoicePayments).where(isOnInvoice).orderBy(invoicePayments.id),
);

const matches = (term: string) =>
  or(
    containsText(invoices.number, term),
    containsText(numbersOf(orders), term),
    containsText(companies.name, term),
    exists(
      subquery
        .select()
        .from(invoicePayments)
        .where(and(isOnInvoice, containsText(invoicePayments.reference, term))),
    ),
  );

/** The condition of a list, which its export shares. The query must join the orders and their companies. */
export const invoicesWhere = ({ status, orderId, search }: InvoiceQuery): SQL | undefined =>
  and(
    status && inStatus(status, now()),
    orderId ? eq(invoices.orderId, orderId) : undefined,
    search ? matches(search) : undefined,
  );

/** Builds every field of each invoice that matches `wanted`. The endpoint drops what its caller may not see. */
export async function pageOfInvoices(wanted: SQL | undefined, query: InvoiceQuery, reader: Viewer) {
  const { code, purchaseOrderNumber, marketId, companyId } = orders;
  const { email, name, workUnit } = accounts;
  const select = db()
    .select({
      invoice: invoices,
      order: { code, purchaseOrderNumber, marketId, companyId },
      buyer: { email, name, workUnit },
      companyName: companies.name,
      payments: paymentsField,
      total: totalOfRows,
    })
    .from(invoices)
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .innerJoin(accounts, eq(accounts.id, orders.accountId))
    .leftJoin(companies, eq(companies.id, orders.companyId))
    .where(and(wanted, invoicesWhere(query)))
    .orderBy(...(BY_DUE_DATE.includes(query.status) ? [invoices.dueAt, invoices.id] : [desc(invoices.id)]));
  const { total, list } = await selectPage(select, query);
  const viewerOf = await loadOrderViewers(reader);

  return {
    total,
    list: list.map(({ invoice, order, buyer, companyName, payments }) => {
      const { major, market } = viewerOf(order);
      return {
        ...presentCurrency(market),
        invoiceId: invoice.id,
        number: invoice.number,
        status: statusOf(invoice, now()),
        orderId: invoice.orderId,
        orderFormid: order.code,
        purchaseOrderNumber: order.purchaseOrderNumber,
        companyId: order.companyId,
        customer: companyName ?? (buyer.workUnit || buyer.name),
        email: buyer.email,
        createTime: toWireDate(invoice.issuedAt),
        dueTime: toWireDate(invoice.dueAt),
        total: major(invoice.total),
        tax: major(invoice.tax),
        paid: major(invoice.paid),
        credited: major(invoice.credited),
        balance: major(balanceOf(invoice)),
        payments: payments.map((payment) => ({
          paymentId: payment.id,
          money: major(payment.amount),
          reference: payment.reference,
          receiveTime: toWireDate(payment.receivedAt),
          reverseTime: toWireDate(payment.reversedAt),
          reverseReason: payment.reversalReason,
        })),
      };
    }),
  };
}
