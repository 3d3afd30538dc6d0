import { and, eq, ne, type SQLWrapper } from 'drizzle-orm';
import { rolesAllow } from '../../../contract/people/company-roles';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import type { Account } from '../../schema/people/accounts';
import { approvals, type Approval } from '../../schema/trade/approvals';

/** Every member reads the company's requests, as they read its orders. */
export const ofCompany = ({ companyId }: Account) => eq(approvals.companyId, companyId ?? 0);

export const isWaiting = eq(approvals.state, 'waiting');

export const waitingFor = (quotationId: number | SQLWrapper) =>
  and(eq(approvals.quotationId, quotationId), isWaiting);

export async function findApproval(account: Account, approvalId: number): Promise<Approval> {
  const [approval] = await db()
    .select()
    .from(approvals)
    .where(and(eq(approvals.id, approvalId), ofCompany(account)));
  return found(approval, 'approval.notFound');
}

export const countToApprove = async (account: Account): Promise<number> =>
  rolesAllow(account.companyRoles, 'approve')
    ? db().$count(approvals, and(ofCompany(account), isWaiting, ne(approvals.accountId, account.id)))
    : 0;
