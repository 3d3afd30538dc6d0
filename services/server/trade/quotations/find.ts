import { and, eq, notInArray, type SQL } from 'drizzle-orm';
import { UNSENT_STATES } from '../../../contract/trade/quotation-states';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { onlyRow } from '../../platform/queries/only-row';
import { accounts, type Account } from '../../schema/people/accounts';
import { companies } from '../../schema/people/companies';
import {
  quotationRevisions,
  quotations,
  type Quotation,
  type QuotationRevision,
} from '../../schema/trade/quotations';
import { staffMay, viewerFor, type SignedInViewer, type Viewer } from '../../people/accounts/viewer';
import { isPrivateTo, ownedBy } from '../../people/companies/ownership';

export const visibleTo = (account: Account): SQL | undefined =>
  and(ownedBy(quotations, account), notInArray(quotations.state, [...UNSENT_STATES]));

/** Staff who read orders read every quotation. */
export const readableBy = (account: Account): SQL | undefined =>
  staffMay(account, 'orders:read') ? undefined : visibleTo(account);

/** With `buyer`, only a quotation that they may see is found. */
const select = (quotationId: number, buyer?: Account) =>
  db()
    .select()
    .from(quotations)
    .where(and(eq(quotations.id, quotationId), buyer && visibleTo(buyer)));

export const findQuotation = async (quotationId: number): Promise<Quotation> =>
  found((await select(quotationId))[0], 'quotation.notFound');

/** Every change to a quotation holds this lock. Take it after an account's, and before those of skus. */
export const lockQuotation = async (quotationId: number, buyer?: Account): Promise<Quotation> =>
  found((await select(quotationId, buyer).for('no key update'))[0], 'quotation.notFound');

export async function updateQuotation({ id }: Quotation, changes: Partial<Quotation>): Promise<Quotation> {
  return onlyRow(await db().update(quotations).set(changes).where(eq(quotations.id, id)).returning());
}

/**
 * A quotation from before its buyer joined a company passes to it once it takes on the company's terms. Otherwise its
 * prices would leave with the member, and an approver could not read what they approve. It must be locked.
 */
export const shareWithCompany = async (quotation: Quotation, buyer: Account): Promise<Quotation> =>
  isPrivateTo(buyer, quotation) ? updateQuotation(quotation, { companyId: buyer.companyId }) : quotation;

export async function currentRevision({ id, revision }: Quotation): Promise<QuotationRevision | undefined> {
  if (revision === 0) return undefined;
  const isCurrent = and(eq(quotationRevisions.quotationId, id), eq(quotationRevisions.number, revision));
  return onlyRow(await db().select().from(quotationRevisions).where(isCurrent));
}

/**
 * The buyer's own view of prices, addresses and tax, in the language of the staff member. A company's quotation
 * keeps the company's terms after the member who asked for it has left.
 */
export async function buyerOf(quotation: Quotation, { language }: Viewer): Promise<SignedInViewer> {
  const { account, company } = onlyRow(
    await db()
      .select({ account: accounts, company: companies })
      .from(accounts)
      .leftJoin(companies, eq(companies.id, quotation.companyId ?? accounts.companyId))
      .where(eq(accounts.id, quotation.accountId)),
  );
  const shared = company && {
    companyId: company.id,
    marketId: company.marketId,
    priceGroupId: company.priceGroupId,
    growth: company.growth,
  };
  return viewerFor({ ...account, ...shared }, { language, company });
}
