import { and, desc, eq, getTableColumns, gt, inArray, lte, or, sql, type SQL } from 'drizzle-orm';
import { toWireDate } from '../../../contract/dates';
import type { ParamsOf } from '../../../contract/endpoint';
import type { getStaffQuotations } from '../../../contract/staff/quotations';
import { db, now } from '../../platform/context';
import { containsText } from '../../platform/queries/conditions';
import { selectPage, totalOfRows } from '../../platform/queries/paging';
import { accounts } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import { quotations, type Quotation } from '../../schema/trade/quotations';
import type { Viewer } from '../../people/accounts/viewer';
import { loadOrderViewers, presentCurrency } from '../orders/amounts';
import { quotationCode } from '../orders/codes';
import { stateOf } from './states';

type Listing = ParamsOf<typeof getStaffQuotations>;

const { draft, requested: _requested, searchText, ...listedColumns } = getTableColumns(quotations);

/** Fields for a select that joins the buyer and the company. They leave out the columns that may be large. */
export const SUMMARY_FIELDS = {
  quotation: listedColumns,
  hasDraft: sql<boolean>`${draft} is not null`,
  buyer: { name: accounts.name, email: accounts.email, workUnit: accounts.workUnit },
  companyName: companies.name,
};

export const OF_BUYER = eq(accounts.id, quotations.accountId);
export const OF_COMPANY = eq(companies.id, quotations.companyId);

interface SummaryRow {
  quotation: Pick<Quotation, keyof typeof listedColumns>;
  hasDraft: boolean;
  buyer: Record<'name' | 'email' | 'workUnit', string>;
  companyName: string | null;
}

/** Builds every field. The endpoint's schema drops what a buyer may not see. `viewer` is in the quotation's market. */
export const presentSummary = ({ quotation, hasDraft, buyer, companyName }: SummaryRow, viewer: Viewer) => ({
  ...presentCurrency(viewer.market),
  quotationId: quotation.id,
  code: quotationCode(quotation.id),
  state: stateOf(quotation),
  revision: quotation.revision,
  validUntil: toWireDate(quotation.validUntil),
  payable: viewer.major(quotation.payable),
  firstNames: quotation.firstNames.map(viewer.translate),
  lineCount: quotation.lineCount,
  purchaseOrderNumber: quotation.purchaseOrderNumber,
  buyerName: buyer.name || buyer.email,
  email: buyer.email,
  companyName: companyName ?? buyer.workUnit,
  isUnanswered: quotation.unanswered && quotation.state !== 'accepted',
  hasDraft,
  draftVersion: quotation.draftVersion,
  createTime: toWireDate(quotation.createdAt),
  updateTime: toWireDate(quotation.updatedAt),
});

function inTab(tab: NonNullable<Listing['tab']>): SQL | undefined {
  const { state, validUntil, unanswered } = quotations;
  const isUnpriced = inArray(state, ['draft', 'requested']);
  const isSent = eq(state, 'quoted');
  const isEnded = inArray(state, ['declined', 'withdrawn']);
  return {
    waiting: or(isUnpriced, and(eq(unanswered, true), or(isSent, isEnded))),
    requested: isUnpriced,
    quoted: and(isSent, gt(validUntil, now())),
    accepted: eq(state, 'accepted'),
    closed: or(isEnded, eq(state, 'discarded'), and(isSent, lte(validUntil, now()))),
  }[tab];
}

/** The id that a typed code names, with or without its revision. */
function idInCode(typed: string): number | undefined {
  const digits = /^Q(\d{1,9})(?:-\d+)?$/i.exec(typed)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function matches(term: string): SQL | undefined {
  const id = idInCode(term);
  const columns = [
    searchText,
    quotations.purchaseOrderNumber,
    accounts.name,
    accounts.email,
    accounts.workUnit,
    companies.name,
  ];
  return or(id ? eq(quotations.id, id) : undefined, ...columns.map((column) => containsText(column, term)));
}

/** Returns one page of the quotations that `scope` allows, the latest changed first. */
export async function pageOfQuotations(
  scope: SQL | undefined,
  { tab, search, ...paging }: Listing,
  reader: Viewer,
) {
  const { total, list } = await selectPage(
    db()
      .select({ ...SUMMARY_FIELDS, total: totalOfRows })
      .from(quotations)
      .innerJoin(accounts, OF_BUYER)
      .leftJoin(companies, OF_COMPANY)
      .where(and(scope, tab && inTab(tab), search ? matches(search) : undefined))
      .orderBy(desc(quotations.updatedAt), desc(quotations.id)),
    paging,
  );
  const viewerOf = await loadOrderViewers(reader);
  return { total, list: list.map((row) => presentSummary(row, viewerOf(row.quotation))) };
}
