import { Code } from '../../services/contract/codes';

export const companyProbes = ({ empty, harmless, notFound }, victimId, ownOrder) => ({
  '/company/getMembership': harmless(),
  '/company/get': empty(),
  '/company/getInvitations': empty(),
  '/company/found': harmless({ name: '' }, Code.parameterMissing),
  '/company/update': notFound({ name: 'x', revision: 'x' }),
  '/company/invite': notFound({ email: 'x@example.com', roles: ['requester'] }),
  '/company/withdrawInvitation': notFound({ invitationId: 1 }),
  '/company/acceptInvitation': notFound({ invitationId: 1 }),
  '/company/declineInvitation': notFound({ invitationId: 1 }),
  '/company/updateMember': notFound({ buyerUserId: victimId, revision: 'x', roles: ['accounts'] }),
  '/company/removeMember': notFound({ buyerUserId: victimId }),

  '/approval/getAll': empty(),
  '/approval/request': notFound(ownOrder),
  '/approval/requestQuotation': notFound({ quotationId: 1, revision: 1 }),
  '/approval/getById': notFound({ approvalId: 2 }),
  '/approval/approve': notFound({ approvalId: 2, revision: 'x' }),
  '/approval/decline': notFound({ approvalId: 2, reason: 'x' }),
  '/approval/withdraw': notFound({ approvalId: 2 }),
  '/approval/copyToCart': notFound({ approvalId: 2 }),
});
