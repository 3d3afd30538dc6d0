// The privacy test's probes of a company, its requests and its terms.
import { Code } from '../../services/contract/codes';
import { inviteMember } from '../../services/contract/people/companies';
import { requestApproval } from '../../services/contract/trade/approvals';
import { settle, submissionOf } from './trade';

/** Gives the company an invitation and a waiting request that hold `secret`, and returns an intruder's tries at them. */
export async function companyProbes({ empty, harmless, notFound }, company, { secret, item, isMember }) {
  const { manager, requester, receiveId } = company;
  const invited = { email: `${secret}${company.companyId}@example.com`, roles: ['accounts'] };
  const invitation = await manager.call(inviteMember, invited);
  const order = { ...submissionOf(await settle(requester, [item])), receiveId };
  const request = await requester.call(requestApproval, { ...order, note: secret });
  const member = { buyerUserId: requester.account.id };
  const details = { name: 'x', revision: 'x' };
  const newcomer = { email: 'x@example.com', roles: ['requester'] };
  return {
    '/company/getMembership': harmless(),
    '/company/get': isMember ? harmless({ companyId: company.companyId }) : empty(),
    '/company/getInvitations': empty(),
    '/company/found': harmless({ name: '' }, Code.parameterMissing),
    // These two name no company, so a member's call goes to their own.
    '/company/update': isMember ? harmless(details, Code.staleVersion) : notFound(details),
    '/company/invite': isMember ? harmless(newcomer) : notFound(newcomer),
    '/company/withdrawInvitation': notFound(invitation),
    '/company/acceptInvitation': notFound(invitation),
    '/company/declineInvitation': notFound(invitation),
    '/company/updateMember': notFound({ ...member, revision: 'x', roles: ['accounts'] }),
    '/company/removeMember': notFound(member),

    '/approval/getAll': empty(),
    '/approval/request': notFound(order),
    '/approval/getById': notFound(request),
    '/approval/approve': notFound({ ...request, revision: 'x' }),
    '/approval/decline': notFound({ ...request, reason: 'x' }),
    '/approval/withdraw': notFound(request),
    '/approval/copyToCart': notFound(request),
  };
}
