import * as api from '../../../contract/staff/reports';
import { route } from '../routing/route';
import { buyerExport } from './buyer-export';
import { invoiceExport } from './invoice-export';
import { orderExport } from './order-export';
import { salesFigures } from './sales';

export const reportRoutes = [
  route(api.getSales, ({ params, viewer }) => salesFigures(params, viewer)),
  route(api.exportOrders, orderExport),
  route(api.exportInvoices, invoiceExport),
  route(api.exportBuyers, buyerExport),
];
