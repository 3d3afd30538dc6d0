// Invoices and credit notes. A credit note's quantities and amounts are negative, so that a column sums to the net.
import { and, eq, sql } from 'drizzle-orm';
import type { ParamsOf } from '../../../contract/endpoint';
import type { exportInvoices } from '../../../contract/staff/reports';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { toMajor } from '../../platform/money';
import { inIds } from '../../platform/queries/conditions';
import { companies } from '../../schema/people/companies';
import { markets } from '../../schema/people/markets';
import { claimLines, claims } from '../../schema/trade/after-sale';
import type { BuyerParty } from '../../schema/trade/document-content';
import { invoices } from '../../schema/trade/invoices';
import { issuedDocuments } from '../../schema/trade/issued-documents';
import { orderLines, orders } from '../../schema/trade/orders';
import { shipmentLines } from '../../schema/trade/shipments';
import { balanceOf } from '../../trade/credit/balance';
import { invoicesWhere } from '../../trade/invoices/present';
import type { Call } from '../routing/route';
import { exportTable, inPeriod, type ExportColumns } from './export-table';
import { zoneOf } from './time-zone';
import { AMOUNT_COLUMNS, DETAIL_COLUMNS, lineColumns } from './trade-columns';

/** The units that each document bills or credits. A credit note gives freight back only for goods that never came. */
async function loadBilledLines(ids: number[]) {
  const shipped = await db()
    .select({ invoiceId: invoices.id, line: orderLines, units: shipmentLines })
    .from(invoices)
    .innerJoin(shipmentLines, eq(shipmentLines.shipmentId, invoices.shipmentId))
    .innerJoin(orderLines, eq(orderLines.id, shipmentLines.orderLineId))
    .where(inIds(invoices.id, ids))
    .orderBy(orderLines.id);
  const claimed = await db()
    .select({ invoiceId: invoices.id, line: orderLines, units: claimLines, received: claims.received })
    .from(invoices)
    .innerJoin(claims, eq(claims.id, invoices.claimId))
    .innerJoin(claimLines, eq(claimLines.claimId, claims.id))
    .innerJoin(orderLines, eq(orderLines.id, claimLines.orderLineId))
    .where(inIds(invoices.id, ids))
    .orderBy(orderLines.id);
  const credited = claimed.map(({ received, units, ...row }) => ({
    ...row,
    units: received ? { ...units, freightShare: 0, freightTax: 0 } : units,
  }));
  return groupBy([...shipped, ...credited], ({ invoiceId }) => invoiceId);
}

async function loadInvoices(ids: number[]) {
  const { code, purchaseOrderNumber, companyId, taxTerms } = orders;
  const rows = await db()
    .select({
      invoice: invoices,
      order: { code, purchaseOrderNumber, companyId, taxTerms },
      market: markets,
      // The buyer as the document names them, whatever they have changed since.
      buyer: sql<BuyerParty>`${issuedDocuments.content} -> 'buyer'`,
      corrects: sql<string | null>`${issuedDocuments.content} ->> 'invoiceNumber'`,
    })
    .from(invoices)
    .innerJoin(issuedDocuments, eq(issuedDocuments.number, invoices.number))
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .innerJoin(markets, eq(markets.id, orders.marketId))
    .where(inIds(invoices.id, ids))
    .orderBy(invoices.id);
  const billed = await loadBilledLines(ids);
  return rows.map((row) => {
    const lines = billed.get(row.invoice.id) ?? [];
    return {
      ...row,
      lines,
      sign: row.invoice.kind === 'invoice' ? 1 : -1,
      units: lines.map(({ units }) => units),
      details: lines.flatMap(({ line }) => line.allocations),
    };
  });
}

type InvoiceRow = Awaited<ReturnType<typeof loadInvoices>>[number];

const loadLines = async (ids: number[]) =>
  (await loadInvoices(ids)).flatMap((row) =>
    row.lines.map(({ line, units }) => ({ ...row, line, units: [units], details: line.allocations })),
  );

/** Only an invoice is paid and owed. */
const ledgerColumn =
  (amountOf: (invoice: InvoiceRow['invoice']) => number) =>
  ({ invoice, market }: InvoiceRow) =>
    invoice.kind === 'invoice' ? toMajor(amountOf(invoice), market) : '';

export function invoiceExport(call: Call<ParamsOf<typeof exportInvoices>, 'staff'>) {
  const { params, viewer, onProgress } = call;
  const zone = zoneOf(params.utcOffset);
  const ofCompany = params.companyId ? eq(orders.companyId, params.companyId) : undefined;
  const ids = db()
    .select({ id: invoices.id })
    .from(invoices)
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .leftJoin(companies, eq(companies.id, orders.companyId))
    .where(and(invoicesWhere(params), ofCompany, inPeriod(invoices.issuedAt, params)))
    .orderBy(invoices.id);
  const heading: ExportColumns<InvoiceRow> = {
    Number: ({ invoice }) => invoice.number,
    Kind: ({ invoice }) => (invoice.kind === 'invoice' ? 'invoice' : 'credit note'),
    [`Issued (${zone.name})`]: ({ invoice }) => zone.show(invoice.issuedAt),
    [`Due (${zone.name})`]: ({ invoice }) => zone.show(invoice.dueAt),
    Corrects: ({ corrects }) => corrects ?? '',
    Order: ({ order }) => order.code,
    'PO number': ({ order }) => order.purchaseOrderNumber,
    'Company ID': ({ order }) => order.companyId ?? '',
    Company: ({ buyer }) => buyer.legalName,
    'Tax ID': ({ buyer }) => buyer.taxId,
    Buyer: ({ buyer }) => buyer.name,
    Email: ({ buyer }) => buyer.email,
  };

  if (params.ifLines) {
    const columns = { ...heading, ...lineColumns(viewer.language), ...AMOUNT_COLUMNS };
    return exportTable({ ids, rowsOf: loadLines, columns }, params, onProgress);
  }
  const ledger = {
    Paid: ledgerColumn(({ paid }) => paid),
    Credited: ledgerColumn(({ credited }) => credited),
    Balance: ledgerColumn(balanceOf),
  };
  const columns = { ...heading, ...DETAIL_COLUMNS, ...AMOUNT_COLUMNS, ...ledger };
  return exportTable({ ids, rowsOf: loadInvoices, columns }, params, onProgress);
}
