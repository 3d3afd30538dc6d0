import * as api from '../../../../contract/trade/payment';
import { PayTarget } from '../../../../contract/trade/pay-target';
import { transaction } from '../../../platform/context';
import { assertOwnUploads } from '../../../people/uploads/own-uploads';
import { findBillToPay, findOwnBill, presentBill } from '../../../trade/payment/bills';
import { lockUnpaid } from '../../../trade/payment/lock-unpaid';
import { submitReceipt } from '../../../trade/payment/receipts';
import { recordPayment } from '../../../trade/workflows/record-payment';
import { route } from '../../routing/route';

export const paymentRoutes = [
  route(api.getPayUrl, async ({ params, viewer }) =>
    presentBill(await findOwnBill(viewer.account, { ...params, type: PayTarget.order }), viewer),
  ),

  route(api.checkPay, async ({ params, viewer }) =>
    presentBill(await findOwnBill(viewer.account, params), viewer),
  ),

  route(api.uploadReceipt, ({ params, viewer }) =>
    transaction(async () => {
      const unpaid = await lockUnpaid(await findBillToPay(viewer.account, params));
      await assertOwnUploads(viewer.account.id, [params.receipt]);
      await submitReceipt(unpaid, params.receipt, params.seen);
      return presentBill(await findOwnBill(viewer.account, params), viewer);
    }),
  ),

  route(
    api.demoPay,
    ({ params, viewer }) =>
      transaction(async () => {
        const unpaid = await lockUnpaid(await findBillToPay(viewer.account, params));
        await recordPayment(unpaid, 'demo');
      }),
    { demoOnly: true },
  ),
];
