import { and, eq } from 'drizzle-orm';
import * as staff from '../../../../contract/staff/invoices';
import { getInvoices, getStatement } from '../../../../contract/trade/invoices';
import { invoices } from '../../../schema/trade/invoices';
import { orders } from '../../../schema/trade/orders';
import { ownedBy } from '../../../people/companies/ownership';
import { pageOfInvoices } from '../../../trade/invoices/present';
import { presentStatement } from '../../../trade/invoices/statement';
import { payInvoice, reversePayment } from '../../../trade/workflows/invoice-payments';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';

export const invoiceRoutes = [
  route(getInvoices, ({ params, viewer }) => pageOfInvoices(ownedBy(orders, viewer.account), params, viewer)),

  route(getStatement, ({ viewer }) => presentStatement(viewer)),

  route(staff.getStaffInvoices, ({ params, viewer }) => {
    const { invoiceId, companyId } = params;
    const wanted = and(
      invoiceId ? eq(invoices.id, invoiceId) : undefined,
      companyId ? eq(orders.companyId, companyId) : undefined,
    );
    return pageOfInvoices(wanted, params, viewer);
  }),

  staffAction(staff.recordInvoicePayment, ({ params }) => payInvoice(params)),

  staffAction(staff.reversePayment, ({ params }) => reversePayment(params.paymentId, params.reason)),
];
