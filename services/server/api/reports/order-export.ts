import { and, eq, inArray, sql, sum } from 'drizzle-orm';
import type { ParamsOf } from '../../../contract/endpoint';
import type { exportOrders } from '../../../contract/staff/reports';
import { splitByAllocation } from '../../../contract/trade/allocations';
import { GRANTED_STATES } from '../../../contract/trade/claim-states';
import { OrderState } from '../../../contract/trade/orders';
import { remainderOf, takeUnits, type PaidUnits } from '../../catalogue/totals/refunds';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { toMajor } from '../../platform/money';
import { inIds } from '../../platform/queries/conditions';
import { shops } from '../../schema/catalogue/shops';
import { accounts } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import { markets } from '../../schema/people/markets';
import { claims } from '../../schema/trade/after-sale';
import { orders, type OrderLine } from '../../schema/trade/orders';
import { shipments } from '../../schema/trade/shipments';
import { linesOf } from '../../trade/orders/find';
import { staffOrdersWhere } from '../routes/staff/orders';
import type { Call } from '../routing/route';
import { exportTable, inPeriod, type ExportColumns } from './export-table';
import { zoneOf } from './time-zone';
import { AMOUNT_COLUMNS, DETAIL_COLUMNS, lineColumns } from './trade-columns';

const STATUSES: Record<OrderState, string> = {
  [OrderState.pendingPayment]: 'unpaid',
  [OrderState.pendingGroup]: 'waiting for group',
  [OrderState.pendingShipment]: 'to ship',
  [OrderState.pendingReceipt]: 'shipped',
  [OrderState.done]: 'done',
  [OrderState.closed]: 'closed',
};

async function loadOrders(ids: number[]) {
  const { name, email, workUnit, legalName, taxId } = accounts;
  const granted = db()
    .select({ amount: sum(claims.amount) })
    .from(claims)
    .where(and(eq(claims.orderId, orders.id), inArray(claims.state, GRANTED_STATES)));
  const tracked = db()
    .select({
      numbers: sql`string_agg(nullif(${shipments.trackingNumber}, ''), ' | ' order by ${shipments.id})`,
    })
    .from(shipments)
    .where(eq(shipments.orderId, orders.id));
  const rows = await db()
    .select({
      order: orders,
      market: markets,
      shopName: shops.name,
      buyer: { name, email, workUnit, legalName, taxId },
      company: { id: companies.id, name: companies.name, taxId: companies.taxId },
      refunded: sql`${granted}`.mapWith(Number),
      trackingNumbers: sql<string | null>`${tracked}`,
    })
    .from(orders)
    .innerJoin(markets, eq(markets.id, orders.marketId))
    .innerJoin(shops, eq(shops.id, orders.shopId))
    .innerJoin(accounts, eq(accounts.id, orders.accountId))
    .leftJoin(companies, eq(companies.id, orders.companyId))
    .where(inIds(orders.id, ids))
    .orderBy(orders.id);
  const byOrder = groupBy(await linesOf(rows.map(({ order }) => order)), ({ orderId }) => orderId);
  return rows.map((row) => {
    const units = byOrder.get(row.order.id) ?? [];
    return { ...row, units, details: units.flatMap(({ allocations }) => allocations) };
  });
}

type OrderRow = Omit<Awaited<ReturnType<typeof loadOrders>>[number], 'units'>;

/** A row for each reference or pump of a line. The line's amounts are shared among them to the last cent. */
function splitLine(line: OrderLine) {
  let rest: PaidUnits = line;
  return splitByAllocation({ number: line.quantity, allocations: line.allocations }).map((allocation) => {
    const units = takeUnits(rest, allocation.number);
    rest = remainderOf(rest, [units]);
    return { line, units: [units], details: [allocation] };
  });
}

export function orderExport(call: Call<ParamsOf<typeof exportOrders>, 'staff'>) {
  const { params, viewer, onProgress } = call;
  const zone = zoneOf(params.utcOffset);
  const wanted = and(staffOrdersWhere(params), inPeriod(orders.createdAt, params));
  const ids = db().select({ id: orders.id }).from(orders).where(wanted).orderBy(orders.id);
  const heading: ExportColumns<OrderRow> = {
    Order: ({ order }) => order.code,
    [`Placed (${zone.name})`]: ({ order }) => zone.show(order.createdAt),
    Status: ({ order }) => STATUSES[order.state],
    'PO number': ({ order }) => order.purchaseOrderNumber,
    'Company ID': ({ company }) => company?.id ?? '',
    Company: ({ company, buyer }) => company?.name ?? (buyer.legalName || buyer.workUnit),
    'Tax ID': ({ company, buyer }) => (company ?? buyer).taxId,
    Buyer: ({ buyer }) => buyer.name,
    Email: ({ buyer }) => buyer.email,
    Shop: ({ shopName }) => viewer.translate(shopName),
  };

  if (params.ifLines) {
    const rowsOf = async (page: number[]) =>
      (await loadOrders(page)).flatMap((row) =>
        row.units.flatMap(splitLine).map((part) => ({ ...row, ...part })),
      );
    const columns = { ...heading, ...lineColumns(viewer.language), ...AMOUNT_COLUMNS };
    return exportTable({ ids, rowsOf, columns }, params, onProgress);
  }
  const closing: ExportColumns<OrderRow> = {
    'Payment days': ({ order }) => order.termsDays ?? '',
    'Refunded by claims': ({ refunded, market }) => toMajor(refunded ?? 0, market),
    [`Paid (${zone.name})`]: ({ order }) => zone.show(order.paidAt),
    [`Shipped (${zone.name})`]: ({ order }) => zone.show(order.shippedAt),
    'Tracking numbers': ({ trackingNumbers }) => trackingNumbers ?? '',
    Recipient: ({ order: { address } }) => [address.consignee, address.phone].filter(Boolean).join(', '),
    Address: ({ order: { address } }) =>
      [address.location, address.street, address.postcode].filter(Boolean).join(', '),
    Remark: ({ order }) => order.remark,
  };
  const columns = { ...heading, ...DETAIL_COLUMNS, ...AMOUNT_COLUMNS, ...closing };
  return exportTable({ ids, rowsOf: loadOrders, columns }, params, onProgress);
}
