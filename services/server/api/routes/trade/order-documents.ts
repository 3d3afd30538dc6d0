import { attachDocument, removeAttachment } from '../../../../contract/staff/documents';
import { MAX_UPLOAD_BYTES } from '../../../../contract/people/files';
import { getAttachment, getOrderDocuments } from '../../../../contract/trade/documents';
import { isStaff } from '../../../people/accounts/viewer';
import { assertMayOrder } from '../../../trade/checkout/settle';
import {
  attachToOrder,
  deleteAttachment,
  findAttachment,
  readPdf,
} from '../../../trade/documents/attachments';
import { lockOrder } from '../../../trade/locks';
import { findOrder, findReadableOrder } from '../../../trade/orders/find';
import { presentOrderDocuments } from '../../replies/order-documents';
import { FORM_OVERHEAD_BYTES, route } from '../../routing/route';
import { withStaffLog } from '../../routing/staff-action';

export const orderDocumentRoutes = [
  route(getOrderDocuments, async ({ params, viewer }) =>
    presentOrderDocuments(await findReadableOrder(viewer.account, params.orderId)),
  ),

  route(getAttachment, async ({ params, viewer }) => {
    // A PDF may well show prices, which cannot be withheld from it.
    if (!isStaff(viewer.account)) assertMayOrder(viewer);
    const { orderId, fileName, content } = await findAttachment(params.id);
    await findReadableOrder(viewer.account, orderId);
    return { fileName, base64: Buffer.from(content).toString('base64') };
  }),

  route(
    attachDocument,
    async (call) => {
      const { orderId, title, file } = call.params;
      const pdf = await readPdf(file);
      const attach = async () =>
        attachToOrder(await lockOrder(await findOrder(orderId)), pdf, title || undefined);
      return { id: await withStaffLog(attachDocument, call, attach) };
    },
    { maxBodyBytes: MAX_UPLOAD_BYTES + FORM_OVERHEAD_BYTES },
  ),

  route(removeAttachment, async (call) => {
    await withStaffLog(
      removeAttachment,
      call,
      () => deleteAttachment(call.params.id),
      (removed) => removed,
    );
  }),
];
