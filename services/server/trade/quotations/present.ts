import { and, desc, eq, lte, not, type SQL } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import { toWireDate } from '../../../contract/dates';
import type { ParamsOf } from '../../../contract/endpoint';
import type { getQuotation } from '../../../contract/trade/quotations';
import { db } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { nested, subquery } from '../../platform/queries/nested';
import { accounts } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import { orders } from '../../schema/trade/orders';
import {
  quotationAttachments,
  quotationEvents,
  quotationRevisions,
  quotations,
  type QuotationRevision,
  type QuotationTerms,
  type RequestedItem,
} from '../../schema/trade/quotations';
import type { Viewer } from '../../people/accounts/viewer';
import { presentAddressCopy } from '../../people/addresses/addresses';
import { presentTax } from '../../catalogue/tax/terms';
import { presentSnapshot } from '../lines/line-snapshot';
import { loadOrderViewers } from '../orders/amounts';
import { ATTACHMENT_FIELDS } from './attachments';
import { changesBetween, type Change } from './changes';
import { OF_BUYER, OF_COMPANY, presentSummary, SUMMARY_FIELDS } from './lists';
import { labelOf, obstaclesTo } from './obstacles';
import { linesIn, snapshotOfItem, totalsOf } from './totals';
import { approvals } from '../../schema/trade/approvals';
import { waitingFor } from '../approval-queue/find';

const eventsOfQuotation = nested(
  subquery
    .select({
      event: quotationEvents,
      name: accounts.name,
      attachments: nested(
        subquery
          .select(ATTACHMENT_FIELDS)
          .from(quotationAttachments)
          .where(eq(quotationAttachments.eventId, quotationEvents.id))
          .orderBy(quotationAttachments.id),
      ),
    })
    .from(quotationEvents)
    .innerJoin(accounts, eq(accounts.id, quotationEvents.accountId))
    .where(eq(quotationEvents.quotationId, quotations.id))
    .orderBy(desc(quotationEvents.id)),
);

const ordersOfQuotation = nested(
  subquery
    .select({ orderId: orders.id, orderFormid: orders.code })
    .from(orders)
    .where(and(eq(orders.quotationId, quotations.id), not(orders.hidden)))
    .orderBy(orders.id),
);

const presentItem = (item: RequestedItem, viewer: Viewer) => presentSnapshot(snapshotOfItem(item), viewer);

export function presentTotals(terms: QuotationTerms, viewer: Viewer) {
  const { goods, freight, tax, payable } = totalsOf(terms).breakdown;
  const { major } = viewer;
  return {
    goods: major(goods),
    freight: major(freight),
    tax: presentTax(tax, terms.taxTerms, viewer),
    payable: major(payable),
  };
}

const presentChange = ({ kind, line, shopName = {}, counts, amounts, dates }: Change, viewer: Viewer) => ({
  kind,
  subject: line ? labelOf(line, viewer) : viewer.translate(shopName),
  counts,
  amounts: amounts && { before: viewer.major(amounts.before), after: viewer.major(amounts.after) },
  dates: dates && { before: toWireDate(dates.before), after: toWireDate(dates.after) },
});

function presentOffer(revision: QuotationRevision, earlier: QuotationRevision | undefined, viewer: Viewer) {
  const { terms } = revision;
  return {
    revision: revision.number,
    documentId: revision.id,
    sendTime: toWireDate(revision.createdAt),
    validUntil: toWireDate(revision.validUntil),
    note: terms.note,
    receive: terms.address && presentAddressCopy(terms.address),
    shops: terms.shops.map(({ shopId, shopName, exWorks, freight, lines }) => ({
      shopId,
      shopName: viewer.translate(shopName),
      exWorks,
      freight: viewer.major(freight),
      skus: lines.map((line) => ({ ...presentItem(line, viewer), shopId })),
    })),
    ...presentTotals(terms, viewer),
    changes: earlier && changesBetween(earlier, revision).map((change) => presentChange(change, viewer)),
  };
}

/** The revision of that number, and the one before it. */
const revisionsUpTo = (quotationId: number, number: number) =>
  db()
    .select()
    .from(quotationRevisions)
    .where(and(eq(quotationRevisions.quotationId, quotationId), lte(quotationRevisions.number, number)))
    .orderBy(desc(quotationRevisions.number))
    .limit(2);

/** Builds every field of a quotation that `scope` allows. The endpoint's schema drops what a buyer may not see. */
export async function presentQuotation(
  scope: SQL | undefined,
  { quotationId, revision: wanted }: ParamsOf<typeof getQuotation>,
  reader: Viewer,
) {
  const [selected] = await db()
    .select({
      ...SUMMARY_FIELDS,
      requested: quotations.requested,
      events: eventsOfQuotation,
      orders: ordersOfQuotation,
      requests: nested(
        subquery.select({ id: approvals.id }).from(approvals).where(waitingFor(quotations.id)),
      ),
    })
    .from(quotations)
    .innerJoin(accounts, OF_BUYER)
    .leftJoin(companies, OF_COMPANY)
    .where(and(eq(quotations.id, quotationId), scope));
  const row = found(selected, 'quotation.notFound');
  const viewer = (await loadOrderViewers(reader))(row.quotation);
  const summary = presentSummary(row, viewer);

  const number = wanted || summary.revision;
  if (number > summary.revision) throw new Refusal(Code.notFound, 'quotation.notFound');
  const [revision, earlier] = number > 0 ? await revisionsUpTo(quotationId, number) : [];
  const isOpen = revision && summary.state === 'quoted' && number === summary.revision;
  const obstacles = isOpen ? await obstaclesTo(linesIn(revision.terms), viewer) : [];
  return {
    ...summary,
    requestedLines: row.requested.map((item) => presentItem(item, viewer)),
    duty: row.quotation.duty,
    offer: revision && presentOffer(revision, earlier, viewer),
    obstacles: obstacles.map(({ messageKey, values }) => viewer.formatMessage(messageKey, values)),
    approvalId: row.requests[0]?.id,
    orders: row.orders,
    events: row.events.map(({ event, ...rest }) => ({
      ...event,
      ...rest,
      time: toWireDate(event.createdAt),
    })),
  };
}
