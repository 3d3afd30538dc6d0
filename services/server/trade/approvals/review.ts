import { Code } from '../../../contract/codes';
import { Refusal } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import type { Company } from '../../schema/people/companies';
import type { Approval } from '../../schema/trade/approvals';
import type { Language } from '../../../../i18n/languages';
import { viewerFor } from '../../people/accounts/viewer';
import { checkoutWithKey } from '../checkout/duplicates';
import { creditLeft } from '../credit/terms';
import { pendingCheckout } from './checkout-purchase';
import { creditAskedBy } from './payment';
import type { PendingPurchase, Reading } from './purchase';
import { pendingQuotation } from './quotation-purchase';

interface ReviewContext {
  requester: Account;
  company: Company | undefined;
  /** Of whoever reads a refusal. */
  language: Language;
}

/** Works a waiting request out at today's prices, stock and credit, or throws the refusal that stands in its way. */
export async function reviewRequest(
  { request, idempotencyKey }: Approval,
  { requester, company, language }: ReviewContext,
  reading: Reading,
): Promise<PendingPurchase> {
  if (requester.disabled) throw new Refusal(Code.accountDisabled, 'approval.requesterDisabled');
  // The reply to the request was lost, and its retry went through as an order because the limit had been raised.
  if (idempotencyKey && (await checkoutWithKey(requester.id, idempotencyKey))) {
    throw new Refusal(Code.alreadyInFlight, 'approval.alreadyOrdered');
  }
  const viewer = await viewerFor(requester, { company, language });
  const { terms, place } = await (request.kind === 'checkout'
    ? pendingCheckout(request, viewer, reading)
    : pendingQuotation(request, viewer, reading));

  // As at the checkout, what does not fit in the credit is paid in advance. The approver sees that as a change.
  const credit = await creditAskedBy(request, viewer);
  const termsDays = credit && terms.payable <= creditLeft(credit) ? credit.days : undefined;
  return {
    terms: { ...terms, termsDays },
    place: (details) => place({ ...details, onAccount: termsDays !== undefined }),
  };
}
