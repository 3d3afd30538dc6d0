import { Code } from '../../../contract/codes';
import { exceedsLimit } from '../../../contract/people/company-roles';
import { Refusal } from '../../platform/errors/refusal';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { formatAmount } from '../orders/amounts';

/** `payable` is that of the whole checkout, so that spreading a purchase over several shops does not evade it. */
export function assertWithinLimit(payable: number, { account, market }: SignedInViewer): void {
  if (exceedsLimit(account.companyRoles, account.orderLimit, payable)) {
    throw new Refusal(Code.approvalNeeded, 'approval.needed', {
      total: formatAmount(payable, market),
      limit: formatAmount(account.orderLimit, market),
    });
  }
}
