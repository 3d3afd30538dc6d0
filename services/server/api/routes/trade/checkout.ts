import * as api from '../../../../contract/trade/checkout';
import { idempotencyKeyOf } from '../../../trade/checkout/duplicates';
import { presentSettlement } from '../../../trade/checkout/present-settlement';
import { settle } from '../../../trade/checkout/settle';
import { submitCheckout } from '../../../trade/checkout/submit';
import { readGroupRequest } from '../../../trade/groups/start-or-join';
import { wantedLines } from '../../../trade/lines/wanted-lines';
import { route } from '../../routing/route';

/** This limit leaves room for a full cart, even from a client that echoes the settlement's lines whole. */
export const MANY_LINES = { maxBodyBytes: 8 * 1024 * 1024 };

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
    { ...MANY_LINES, onlyReads: true },
  ),

  route(
    api.getGroupSettlement,
    async ({ params, viewer }) => {
      const purchase = {
        lines: wantedLines([params]),
        addressId: params.receiveId,
        platformCoupon: params.couponId,
        shopCoupon: () => params.id,
        group: await readGroupRequest(params, params.type === api.GroupRole.join),
      };
      return presentSettlement(await settle(purchase, viewer), false, viewer);
    },
    { onlyReads: true },
  ),

  route(
    api.submitOrder,
    ({ params, viewer, request }) => submitCheckout(params, viewer, idempotencyKeyOf(request)),
    MANY_LINES,
  ),
];
