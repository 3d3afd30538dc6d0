import { and, eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { ParamsOf } from '../../../contract/endpoint';
import type { requestApproval, requestQuotationApproval } from '../../../contract/trade/approvals';
import { db, now, transaction } from '../../platform/context';
import { found, Refusal } from '../../platform/errors/refusal';
import { insertRow } from '../../platform/queries/insert-row';
import {
  approvals,
  type Approval,
  type PurchaseRequest,
  type QuotationRequest,
} from '../../schema/trade/approvals';
import { lockViewer } from '../../people/accounts/lock-viewer';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { ownAddress } from '../../people/addresses/addresses';
import { assertRoleAllows } from '../../people/companies/abilities';
import { ableTo, membersOf } from '../../people/companies/roster';
import { waitingFor } from '../approval-queue/find';
import { notifyAboutRequest } from '../approval-queue/notifications';
import { choicesOf } from '../checkout/choices';
import { checkoutWithKey } from '../checkout/duplicates';
import { withSubmission } from '../checkout/submit';
import { formatAmount } from '../orders/amounts';
import { lockQuotation, shareWithCompany } from '../quotations/find';
import { termsOfCheckout } from './checkout-purchase';
import { creditAskedBy } from './payment';
import { pendingQuotation } from './quotation-purchase';

type NewRequest = Pick<Approval, 'request' | 'requestedTerms'> & {
  note: string | undefined;
  idempotencyKey?: string | undefined;
  quotationId?: number;
};

async function lockRequester(viewer: SignedInViewer): Promise<void> {
  found(viewer.company, 'company.notMember');
  assertRoleAllows(viewer.account, 'order');
  await lockViewer(viewer);
}

/** Stores a request and tells the approvers. The requester's account must be locked. */
async function sendRequest(sent: NewRequest, viewer: SignedInViewer): Promise<Approval> {
  const { account, company, market } = viewer;
  const companyId = found(company, 'company.notMember').id;
  const approvers = ableTo('approve', await membersOf(companyId)).filter(({ id }) => id !== account.id);
  if (approvers.length === 0) throw new Refusal(Code.forbidden, 'approval.noApprover');
  const termsDays = (await creditAskedBy(sent.request, viewer))?.days;
  const approval = await insertRow(approvals, {
    ...sent,
    requestedTerms: { ...sent.requestedTerms, termsDays },
    accountId: account.id,
    companyId,
    marketId: market.id,
    state: 'waiting',
    createdAt: now(),
  });
  const { payable, lines } = sent.requestedTerms;
  const values = {
    name: account.name,
    total: formatAmount(payable, market),
    lines: lines.length,
    note: approval.note,
  };
  for (const { id } of approvers) await notifyAboutRequest(id, approval, 'requested', values);
  return approval;
}

/** Checks a checkout exactly as a submit does, and stores it instead of placing it. */
export const requestCheckout = (
  { note, ...sent }: ParamsOf<typeof requestApproval>,
  viewer: SignedInViewer,
  idempotencyKey?: string,
): Promise<Approval> =>
  transaction(async () => {
    const { account } = viewer;
    await lockRequester(viewer);
    if (idempotencyKey) {
      const [earlier] = await db()
        .select()
        .from(approvals)
        .where(and(eq(approvals.accountId, account.id), eq(approvals.idempotencyKey, idempotencyKey)));
      if (earlier) return earlier;
      if (await checkoutWithKey(account.id, idempotencyKey)) {
        throw new Refusal(Code.alreadyInFlight, 'approval.alreadyOrdered');
      }
    }
    return withSubmission(sent, viewer, async ({ settled, lines, cartDigest }) => {
      const choices = choicesOf(sent);
      const request = { kind: 'checkout' as const, choices, lines, cartDigest };
      const requestedTerms = termsOfCheckout(settled, choices, viewer);
      return sendRequest({ request, requestedTerms, note, idempotencyKey }, viewer);
    });
  });

const CHOICES = ['purchaseOrderNumber', 'receiveId', 'onAccount'] as const;

const isSameChoice = (earlier: PurchaseRequest, sent: QuotationRequest['acceptance']) =>
  earlier.kind === 'quotation' && CHOICES.every((name) => earlier.acceptance[name] === sent[name]);

/** Checks a quotation exactly as its acceptance does, and stores that acceptance instead of making it. */
export const requestQuotation = (
  { note, ...acceptance }: ParamsOf<typeof requestQuotationApproval>,
  viewer: SignedInViewer,
): Promise<Approval> =>
  transaction(async () => {
    const { quotationId, receiveId } = acceptance;
    await lockRequester(viewer);
    await shareWithCompany(await lockQuotation(quotationId, viewer.account), viewer.account);
    if (receiveId) await ownAddress(viewer.account, receiveId);
    const request = { kind: 'quotation' as const, acceptance };
    const { terms } = await pendingQuotation(request, viewer, 'locked');

    const [earlier] = await db().select().from(approvals).where(waitingFor(quotationId));
    if (!earlier) return sendRequest({ request, quotationId, requestedTerms: terms, note }, viewer);
    const isRepeat =
      earlier.accountId === viewer.account.id &&
      earlier.note === (note ?? '') &&
      isSameChoice(earlier.request, acceptance);
    if (isRepeat) return earlier;
    throw new Refusal(Code.alreadyInFlight, 'approval.alreadyRequested', { id: String(earlier.id) });
  });
