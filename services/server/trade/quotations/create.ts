// Creates a quotation from a buyer's request, an enquiry or a pasted purchase order.
import { and, eq, inArray } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import type { startQuotation } from '../../../contract/staff/quotations';
import type { RequestedLine, requestQuotation } from '../../../contract/trade/quotations';
import { db, now, transaction } from '../../platform/context';
import { digest } from '../../platform/digest';
import { DAY } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import { insertRow } from '../../platform/queries/insert-row';
import { accounts } from '../../schema/people/accounts';
import { quotations, type Quotation } from '../../schema/trade/quotations';
import { lockAccount } from '../../people/accounts/lock-account';
import { countAttempt } from '../../people/accounts/rate-limits';
import { isApprovedBuyer, viewerFor, type SignedInViewer } from '../../people/accounts/viewer';
import { defaultAddress, ownAddress } from '../../people/addresses/addresses';
import { assertRoleAllows } from '../../people/companies/abilities';
import { ownerOf } from '../../people/companies/ownership';
import { readList } from '../quick-order/read-list';
import { checkEntries } from '../quick-order/verdicts';
import { recordEvent } from './events';
import { handOverEnquiry, linesOfEnquiry, lockEnquiry } from './from-enquiry';
import { itemsOf, linesOfVerdicts, listedAs } from './items';

const REQUESTS_PER_DAY = 50;

type Start = ParamsOf<typeof startQuotation>;

export function assertMayTrade({ account }: SignedInViewer): void {
  if (!isApprovedBuyer(account)) throw new Refusal(Code.notApproved, 'quotation.notApproved');
  assertRoleAllows(account, 'order');
}

/** A double click, or a retry after a lost reply, finds what the first call made. The buyer must be locked. */
async function findRepeat(accountId: number, requestDigest: string): Promise<Quotation | undefined> {
  const isSame = and(eq(quotations.accountId, accountId), eq(quotations.requestDigest, requestDigest));
  const isUnanswered = inArray(quotations.state, ['draft', 'requested']);
  return (await db().select().from(quotations).where(and(isSame, isUnanswered)))[0];
}

async function insertQuotation(
  buyer: SignedInViewer,
  { lines, receiveId }: { lines: RequestedLine[]; receiveId?: number | undefined },
  fields: Pick<Quotation, 'state' | 'requestDigest'> & Partial<Quotation>,
): Promise<Quotation> {
  const { account, market } = buyer;
  const address = await (receiveId ? ownAddress(account, receiveId) : defaultAddress(account));
  const requested = await itemsOf(lines, buyer);
  return insertRow(quotations, {
    ...ownerOf(account),
    marketId: market.id,
    addressId: address?.id,
    requested,
    ...listedAs(requested),
    createdAt: now(),
    updatedAt: now(),
    ...fields,
  });
}

export const createRequest = (sent: ParamsOf<typeof requestQuotation>, viewer: SignedInViewer) =>
  transaction(async () => {
    assertMayTrade(viewer);
    const { lines, duty, note, attachmentIds = [] } = sent;
    if (lines.length === 0 && !duty && !note && attachmentIds.length === 0) {
      throw new Refusal(Code.parameterMissing, 'quotation.emptyRequest');
    }
    const { id: accountId } = await lockAccount(viewer.account.id);
    const requestDigest = digest(JSON.stringify([viewer.account.companyId, sent]));
    const earlier = await findRepeat(accountId, requestDigest);
    if (earlier) return earlier;

    await countAttempt([{ key: `quotation:${accountId}`, max: REQUESTS_PER_DAY, windowMs: DAY }]);
    const quotation = await insertQuotation(viewer, sent, { state: 'requested', requestDigest, duty });
    await recordEvent(quotation, viewer.account, { kind: 'request', text: note, attachmentIds });
    return quotation;
  });

async function approvedBuyer(accountId: number, { language }: SignedInViewer): Promise<SignedInViewer> {
  const account = found((await db().select().from(accounts).where(eq(accounts.id, accountId)))[0]);
  if (!isApprovedBuyer(account) || account.disabled) {
    throw new Refusal(Code.parameterInvalid, 'quotation.buyerNotApproved');
  }
  return viewerFor(account, { language });
}

/** Reads the buyer and the pasted lines. Reading may take a while, so call it before the transaction. */
export async function prepareStart({ buyerUserId, pasted }: Start, staff: SignedInViewer) {
  const buyer = await approvedBuyer(buyerUserId, staff);
  if (!pasted) return { buyer, lines: [] };
  const { entries } = await readList(new Blob([pasted]), {}, staff.language);
  return { buyer, lines: linesOfVerdicts(await checkEntries(entries, buyer)) };
}

export async function startForBuyer(
  sent: Start,
  { buyer, lines }: Awaited<ReturnType<typeof prepareStart>>,
  staff: SignedInViewer,
): Promise<Quotation> {
  const { enquiryId, purchaseOrderNumber, attachmentIds } = sent;
  const requestDigest = digest(JSON.stringify([staff.account.id, sent]));
  const earlier = await findRepeat((await lockAccount(buyer.account.id)).id, requestDigest);
  if (earlier) return earlier;

  const enquiry = enquiryId ? await lockEnquiry(enquiryId, buyer.account) : undefined;
  const asked = enquiry ? await linesOfEnquiry(enquiry, buyer) : [];
  const quotation = await insertQuotation(
    buyer,
    { lines: [...asked, ...lines] },
    { state: enquiry ? 'requested' : 'draft', requestDigest, enquiryId: enquiry?.id, purchaseOrderNumber },
  );
  if (enquiry) await handOverEnquiry(enquiry, quotation, buyer.account);
  await recordEvent(quotation, staff.account, { kind: 'start', attachmentIds });
  return quotation;
}
