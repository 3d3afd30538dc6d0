import * as api from '../../../../contract/trade/quotations';
import { transaction } from '../../../platform/context';
import { staffMay } from '../../../people/accounts/viewer';
import { acceptRevision } from '../../../trade/quotations/accept';
import { readAttachment, saveAttachment } from '../../../trade/quotations/attachments';
import { closeQuotation } from '../../../trade/quotations/close';
import { addComment } from '../../../trade/quotations/comments';
import { assertMayTrade, createRequest } from '../../../trade/quotations/create';
import { lockQuotation, visibleTo } from '../../../trade/quotations/find';
import { pageOfQuotations } from '../../../trade/quotations/lists';
import { presentQuotation } from '../../../trade/quotations/present';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';

/** This fits the most lines that a quotation may have, with their details. */
export const QUOTATION_BODY_LIMIT = { maxBodyBytes: 2 * 2 ** 20 };

export const quotationRoutes = [
  route(
    api.uploadAttachment,
    ({ params, viewer }) => {
      if (!staffMay(viewer.account, 'orders:write')) assertMayTrade(viewer);
      return saveAttachment(params.file, viewer.account);
    },
    { maxBodyBytes: api.QUOTATION_LIMITS.attachmentBytes + FORM_OVERHEAD_BYTES },
  ),

  route(api.getAttachment, async ({ params, viewer }) => {
    const { name, content } = await readAttachment(params.attachmentId, viewer.account);
    return { name, base64: Buffer.from(content).toString('base64') };
  }),

  route(
    api.requestQuotation,
    async ({ params, viewer }) => ({ quotationId: (await createRequest(params, viewer)).id }),
    QUOTATION_BODY_LIMIT,
  ),

  route(api.getQuotations, ({ params, viewer }) =>
    pageOfQuotations(visibleTo(viewer.account), params, viewer),
  ),

  route(api.getQuotation, ({ params, viewer }) =>
    presentQuotation(visibleTo(viewer.account), params, viewer),
  ),

  route(api.commentOnQuotation, ({ params, viewer }) =>
    transaction(async () => {
      assertMayTrade(viewer);
      await addComment(await lockQuotation(params.quotationId, viewer.account), viewer.account, params);
    }),
  ),

  route(api.acceptQuotation, async ({ params, viewer }) => ({
    orderId: (await acceptRevision(params, viewer)).id,
  })),

  route(api.declineQuotation, ({ params, viewer }) =>
    transaction(async () => {
      assertMayTrade(viewer);
      await closeQuotation(
        await lockQuotation(params.quotationId, viewer.account),
        'decline',
        params,
        viewer.account,
      );
    }),
  ),
];
