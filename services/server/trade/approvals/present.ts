import { and, desc, eq, getTableColumns, not, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { toWireDate } from '../../../contract/dates';
import type { ParamsOf } from '../../../contract/endpoint';
import { LINES_IN_LIST, type getApprovals } from '../../../contract/trade/approvals';
import { db } from '../../platform/context';
import { isBusy } from '../../platform/errors/busy';
import { found, refusalIn } from '../../platform/errors/refusal';
import { selectPage, totalOfRows } from '../../platform/queries/paging';
import { accounts } from '../../schema/people/accounts';
import { approvals, type Approval, type PurchaseTerms, type TermsLine } from '../../schema/trade/approvals';
import type { SignedInViewer, Viewer } from '../../people/accounts/viewer';
import { presentAddressCopy } from '../../people/addresses/addresses';
import { unitName } from '../../catalogue/products/sales-unit';
import { presentTax } from '../../catalogue/tax/terms';
import { loadOrderViewers, presentCurrency } from '../orders/amounts';
import { ordersOfCheckout } from '../orders/checkouts';
import { quotationCode } from '../orders/codes';
import { isWaiting, ofCompany } from '../approval-queue/find';
import { reviewRequest } from './review';
import { changesBetween, revisionOfTerms } from './terms';

const requesters = alias(accounts, 'requesters');
const deciders = alias(accounts, 'deciders');

const { request: _request, requestedTerms, approvedTerms, ...HEADING_COLUMNS } = getTableColumns(approvals);

interface Heading {
  approval: Pick<Approval, keyof typeof HEADING_COLUMNS>;
  requester: { name: string };
  deciderName: string | null;
}

const nameOf = (line: TermsLine, { translate }: Viewer) => ({
  productName: translate(line.name),
  SKU: line.partNumber,
});

const presentLine = (line: TermsLine, viewer: Viewer) => ({
  ...line,
  ...nameOf(line, viewer),
  skuId: line.key,
  values: line.optionValues.map(viewer.translate),
  number: line.quantity,
  unit: viewer.translate(unitName(line.unit)),
  price: viewer.major(line.unitPrice),
  total: viewer.major(line.unitPrice * line.quantity),
});

const presentHeading = (
  { approval, requester, deciderName }: Heading,
  terms: Pick<PurchaseTerms, 'lines' | 'payable' | 'purchaseOrderNumber'>,
  viewer: Viewer,
) => ({
  ...presentCurrency(viewer.market),
  approvalId: approval.id,
  state: approval.state,
  quotationId: approval.quotationId,
  quotationCode: approval.quotationId ? quotationCode(approval.quotationId) : '',
  requesterId: approval.accountId,
  requesterName: requester.name,
  createTime: toWireDate(approval.createdAt),
  note: approval.note,
  purchaseOrderNumber: terms.purchaseOrderNumber,
  payable: viewer.major(terms.payable),
  skus: terms.lines.map((line) => presentLine(line, viewer)),
  deciderName,
  decideTime: toWireDate(approval.decidedAt),
  reason: approval.reason,
  lapseCause: approval.lapseCause ?? undefined,
});

function presentChanges(requested: PurchaseTerms, current: PurchaseTerms, viewer: Viewer) {
  const { leftOut, prices, leadTimes, amounts, termsDays, formerAddress } = changesBetween(
    requested,
    current,
  );
  const inMajor = ({ before, after }: Record<'before' | 'after', number>) => ({
    before: viewer.major(before),
    after: viewer.major(after),
  });
  return {
    leftOut: leftOut.map(({ line, reason }) => ({
      ...nameOf(line, viewer),
      number: line.quantity,
      reason: viewer.translate(reason),
    })),
    prices: prices.map((change) => ({ ...nameOf(change.line, viewer), ...inMajor(change) })),
    leadTimes: leadTimes.map(({ line, ...days }) => ({ ...nameOf(line, viewer), ...days })),
    amounts: amounts.map((change) => ({ part: change.part, ...inMajor(change) })),
    termsDays,
    formerAddress: formerAddress && presentAddressCopy(formerAddress),
  };
}

/** A request may have thousands of lines, so the database cuts its terms down to what a list shows. */
export async function pageOfApprovals(
  { ifWaiting, ...paging }: ParamsOf<typeof getApprovals>,
  reader: SignedInViewer,
) {
  const terms = sql`coalesce(${approvedTerms}, ${requestedTerms})`;
  const firstLines = sql`jsonb_path_query_array(${terms}, ${sql.raw(`'$.lines[0 to ${LINES_IN_LIST - 1}]'`)})`;
  const inState = ifWaiting === 1 ? isWaiting : not(isWaiting);
  const { total, list } = await selectPage(
    db()
      .select({
        approval: HEADING_COLUMNS,
        requester: { name: requesters.name },
        deciderName: deciders.name,
        terms: sql<PurchaseTerms>`jsonb_set(${terms}, '{lines}', ${firstLines})`,
        lineCount: sql<number>`jsonb_array_length(${terms} -> 'lines')`,
        total: totalOfRows,
      })
      .from(approvals)
      .innerJoin(requesters, eq(requesters.id, approvals.accountId))
      .leftJoin(deciders, eq(deciders.id, approvals.decidedBy))
      .where(and(ofCompany(reader.account), ifWaiting === undefined ? undefined : inState))
      .orderBy(desc(approvals.id)),
    paging,
  );
  const viewerOf = await loadOrderViewers(reader);
  return {
    total,
    list: list.map((row) => ({
      ...presentHeading(row, row.terms, viewerOf(row.approval)),
      lineCount: row.lineCount,
    })),
  };
}

export async function presentApproval(approvalId: number, reader: SignedInViewer) {
  const [selected] = await db()
    .select({ approval: approvals, requester: requesters, deciderName: deciders.name })
    .from(approvals)
    .innerJoin(requesters, eq(requesters.id, approvals.accountId))
    .leftJoin(deciders, eq(deciders.id, approvals.decidedBy))
    .where(and(eq(approvals.id, approvalId), ofCompany(reader.account)));
  const row = found(selected, 'approval.notFound');
  const { approval, requester } = row;
  const viewer = (await loadOrderViewers(reader))(approval);

  let terms = approval.approvedTerms ?? approval.requestedTerms;
  let obstacle = '';
  try {
    if (approval.state === 'waiting')
      ({ terms } = await reviewRequest(approval, { ...reader, requester }, 'unlocked'));
  } catch (error) {
    const refusal = refusalIn(error);
    if (!refusal || isBusy(refusal)) throw error;
    obstacle = viewer.formatMessage(refusal.messageKey, refusal.values);
  }
  const orders = approval.checkoutId ? await ordersOfCheckout(approval.checkoutId) : [];
  return {
    ...presentHeading(row, terms, viewer),
    lineCount: terms.lines.length,
    goods: viewer.major(terms.goods),
    savings: viewer.major(terms.savings),
    freight: viewer.major(terms.freight),
    tax: presentTax(terms.tax, terms.taxTerms, viewer),
    termsDays: terms.termsDays,
    validUntil: toWireDate(terms.validUntil),
    exWorks: terms.exWorks,
    receive: presentAddressCopy(terms.address),
    remarks: terms.remarks,
    changes: presentChanges(approval.requestedTerms, terms, viewer),
    obstacle,
    revision: revisionOfTerms(terms),
    orders: orders.map(({ id, code }) => ({ orderId: id, orderFormid: code })),
  };
}
