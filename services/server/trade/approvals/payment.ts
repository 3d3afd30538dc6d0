import { SubmitType } from '../../../contract/trade/checkout';
import type { PurchaseRequest } from '../../schema/trade/approvals';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { creditOf, type Credit } from '../credit/terms';

function asksForAccount(request: PurchaseRequest): boolean {
  if (request.kind === 'quotation') return request.acceptance.onAccount !== 0;
  const { onAccount, type } = request.choices;
  return onAccount !== 0 && type !== SubmitType.startGroup && type !== SubmitType.joinGroup;
}

/** The credit that a request would draw on. It is undefined for one that is to be paid in advance. */
export const creditAskedBy = async (
  request: PurchaseRequest,
  { company, market }: SignedInViewer,
): Promise<Credit | undefined> =>
  company && asksForAccount(request) ? creditOf(company.id, market.id) : undefined;
