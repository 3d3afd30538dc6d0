import * as api from '../../contract/checkout';
import { transaction } from '../context';
import { groupEntry } from '../groups/entry';
import { route } from '../http/route';
import { billOfCheckout, presentBill } from '../payment/bills';
import { presentSettlement } from './present-settlement';
import { idempotencyKeyOf } from './repeats';
import { settle, wantedLines } from './settle';
import { submit } from './submit';

/** Room for a full cart, even from a client that echoes the settlement's lines whole. */
const MANY_LINES = { maxBodyBytes: 8 * 1024 * 1024 };

export const checkoutRoutes = [
  route(
    api.getSettlement,
    async ({ params, viewer }) => {
      const purchase = {
        lines: wantedLines(params.shops.flatMap((shop) => shop.skus)),
        addressId: params.receiveId,
        platformCoupon: params.couponId,
        shopCoupon: (shopId: number) => params.shops.find((shop) => shop.shopId === shopId)?.id,
      };
      return presentSettlement(
        await settle(purchase, viewer),
        params.type === api.SettlementType.cart,
        viewer,
      );
    },
    MANY_LINES,
  ),

  route(api.getGroupSettlement, async ({ params, viewer }) => {
    const purchase = {
      lines: wantedLines([params]),
      addressId: params.receiveId,
      platformCoupon: params.couponId,
      shopCoupon: () => params.id,
      group: await groupEntry(params, params.type === api.GroupRole.join),
    };
    return presentSettlement(await settle(purchase, viewer), false, viewer);
  }),

  route(
    api.submitOrder,
    // The reply is read before the commit, so that a buyer who is told of a failure has no order.
    ({ params, viewer, request }) =>
      transaction(async () => {
        const checkout = await submit(params, viewer, idempotencyKeyOf(request));
        return presentBill(await billOfCheckout(checkout), viewer);
      }),
    MANY_LINES,
  ),
];
