import { Code } from '../../../../contract/codes';
import * as api from '../../../../contract/trade/approvals';
import { Refusal } from '../../../platform/errors/refusal';
import { approveRequest, declineRequest, withdrawRequest } from '../../../trade/approvals/decide';
import { findApproval } from '../../../trade/approval-queue/find';
import { pageOfApprovals, presentApproval } from '../../../trade/approvals/present';
import { requestCheckout, requestQuotation } from '../../../trade/approvals/request';
import { addToCart } from '../../../trade/cart/quantities';
import { idempotencyKeyOf } from '../../../trade/checkout/duplicates';
import { route } from '../../routing/route';
import { MANY_LINES } from './checkout';

export const approvalRoutes = [
  route(
    api.requestApproval,
    async ({ params, viewer, request }) => ({
      approvalId: (await requestCheckout(params, viewer, idempotencyKeyOf(request))).id,
    }),
    MANY_LINES,
  ),

  route(api.requestQuotationApproval, async ({ params, viewer }) => ({
    approvalId: (await requestQuotation(params, viewer)).id,
  })),

  route(api.getApprovals, ({ params, viewer }) => pageOfApprovals(params, viewer)),
  route(api.getApproval, ({ params, viewer }) => presentApproval(params.approvalId, viewer)),

  route(api.approve, ({ params: { approvalId, revision, reason = '' }, viewer }) =>
    approveRequest(approvalId, revision, reason, viewer),
  ),
  route(api.decline, ({ params, viewer }) => declineRequest(params.approvalId, params.reason, viewer)),
  route(api.withdraw, ({ params, viewer }) => withdrawRequest(params.approvalId, viewer)),

  route(api.copyToCart, async ({ params, viewer: { account }, request }) => {
    const { request: purchase } = await findApproval(account, params.approvalId);
    if (purchase.kind !== 'checkout') throw new Refusal(Code.parameterInvalid, 'approval.isQuotation');
    await addToCart(account.id, purchase.lines, idempotencyKeyOf(request));
  }),
];
