// Sales figures, and the desk's lists as spreadsheets.
import * as z from 'zod/mini';
import { calendarDay } from '../calendar-day';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { invoiceQuery } from '../trade/invoices';
import { currencyFields } from '../trade/lines';
import { int, list, object, price, text } from '../wire';
import { TABLE_FORMATS } from './catalogue-files';
import { buyerFilter, orderFilter } from './trade';

/** Minutes east of UTC: the time zone in which days and months begin. Left out, it is that of wire dates, 480. */
const utcOffset = param.optional(param.integer(-12 * 60, 14 * 60));

export const MAX_SALES_MONTHS = 36;

const sales = object({
  /** Those with sales in the period, the busiest first. */
  currencies: list(text),
  ...currencyFields,
  total: price,
  orders: int,
  /** The part of `total` that was ordered on account. */
  onAccount: price,
  /** What granted refunds have already taken off `total`. */
  refunded: price,
  /** Every month of the period, as `yyyy-MM`. */
  months: list(object({ month: text, amount: price, orders: int })),
  /** The ten largest. A buyer who is in no company counts alone, and has no `companyId`. */
  companies: list(object({ companyId: int, name: text, amount: price, orders: int })),
  /** The ten largest. All lines that are not in the catalogue count as one part, with no `skuId`. */
  parts: list(object({ skuId: int, partNumber: text, name: text, amount: price, units: int })),
});
export type Sales = z.output<typeof sales>;

/**
 * The goods of orders that are paid or on account, in the month of their order, in one currency. Discounts and
 * granted refunds are taken off. Tax, freight, closed orders and those that wait for their group are left out.
 */
export const getSales = staffEndpoint(
  'GET',
  '/staff/sales/get',
  'orders:read',
  {
    /** The current month and those before it; 12 if left out. */
    months: param.optional(param.integer(1, MAX_SALES_MONTHS)),
    /** Left out, or without sales, it is the busiest. */
    currency: param.optional(param.text(3)),
    utcOffset,
  },
  sales,
);

export const MAX_EXPORTED_ROWS = 100_000;

const exported = {
  format: z.literal(TABLE_FORMATS),
  /** The first and the last day, as `yyyy-MM-dd`, on which a record was made. */
  from: param.optional(calendarDay),
  to: param.optional(calendarDay),
  utcOffset,
};
export type ExportParams = z.output<z.ZodMiniObject<typeof exported>>;

/** 1 gives a row for each line. Otherwise each record has one row. */
const ifLines = param.optional(param.flag);
const download = object({ base64: text, rows: int });

/** It takes the filters of `getStaffOrders`. */
export const exportOrders = staffEndpoint(
  'POST',
  '/staff/order/export',
  'orders:read',
  { ...orderFilter, ...exported, ifLines },
  download,
);

/** It takes the filters of `getStaffInvoices`, and has credit notes too, with negative amounts. */
export const exportInvoices = staffEndpoint(
  'POST',
  '/staff/invoice/export',
  'orders:read',
  {
    status: invoiceQuery.status,
    search: invoiceQuery.search,
    companyId: param.optionalId,
    ...exported,
    ifLines,
  },
  download,
);

/** It takes the filters of `getBuyers`. The file can be given to `importCustomers`. */
export const exportBuyers = staffEndpoint(
  'POST',
  '/staff/buyer/export',
  'customers:read',
  { ...buyerFilter, ...exported },
  download,
);
