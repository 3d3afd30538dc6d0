import { decideAfterSale, getStaffAfterSales, permissionToDecide } from '../../../../contract/staff/trade';
import * as api from '../../../../contract/trade/after-sale';
import { transaction } from '../../../platform/context';
import { onlyRow } from '../../../platform/queries/only-row';
import { ownPictures } from '../../../people/uploads/own-uploads';
import { createClaim, quoteClaim } from '../../../trade/after-sale/create';
import { findClaim, lockClaim } from '../../../trade/after-sale/find';
import { acceptsClaims, loadLineClaims, unclaimedPart } from '../../../trade/after-sale/order-claims';
import { pageOfClaims, presentClaims } from '../../../trade/after-sale/present';
import { OFFERED_REASONS } from '../../../trade/after-sale/reasons';
import { transitionClaim } from '../../../trade/after-sale/update';
import { lineKeyOf } from '../../../trade/lines/custom-lines';
import { loadOrderViewers } from '../../../trade/orders/amounts';
import { assertCarrier, presentCarriers } from '../../../trade/orders/carriers';
import { findOwnOrder, linesOf } from '../../../trade/orders/find';
import { wrongOrderState } from '../../../trade/orders/update';
import { decideClaim } from '../../../trade/workflows/decide-claim';
import { presentOrders } from '../../replies/orders';
import { route } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { assertPermission } from '../../routing/access';
import { presentRefundParts } from '../../../trade/after-sale/present-refund';

const readEvidence = async (
  accountId: number,
  sent: { reason?: string | undefined; image?: string | undefined },
) => ({
  note: sent.reason ?? '',
  images: await ownPictures(accountId, sent.image, api.MAX_AFTER_SALE_PICTURES),
});

export const afterSaleRoutes = [
  route(api.getReasons, ({ viewer }) => OFFERED_REASONS.map(viewer.translate)),

  route(api.getCarriers, ({ viewer }) => presentCarriers(viewer.language)),

  route(api.getRefundableLines, async ({ params, viewer }) => {
    const order = await findOwnOrder(viewer.account, params.orderId);
    const { skus } = onlyRow(await presentOrders([order], viewer));
    const { major } = (await loadOrderViewers(viewer))(order);
    const claimsOn = await loadLineClaims([order.id]);
    const remainders = new Map(
      (await linesOf([order])).map((line) => {
        const { quantity, paid } = unclaimedPart(line, claimsOn(line));
        return [
          lineKeyOf(line),
          { number: quantity, total: major(line.unitPrice * quantity), actualPrice: major(paid) },
        ];
      }),
    );
    return skus.filter((line) => line.ifAfter).map((line) => ({ ...line, ...remainders.get(line.skuId) }));
  }),

  route(api.getRefundQuote, async ({ params, viewer }) => {
    const order = await findOwnOrder(viewer.account, params.orderId);
    const { lines, received, refund } = await quoteClaim(order, params);
    const inMarket = (await loadOrderViewers(viewer))(order);
    return { ...presentRefundParts(lines, received, order, inMarket), price: inMarket.major(refund.total) };
  }),

  route(api.submitAfterSale, async ({ params, viewer }) => ({
    afterId: (await createClaim(params, viewer.account)).id,
  })),

  route(api.getAfterSales, ({ params, viewer }) => pageOfClaims(params, viewer, viewer.account)),

  route(api.getAfterSale, async ({ params, viewer }) =>
    onlyRow(await presentClaims([await findClaim(params.afterId, viewer.account)], viewer)),
  ),

  ...[api.withdrawRefund, api.withdrawReturn].map((endpoint) =>
    route(endpoint, ({ params, viewer }) =>
      transaction(async () => {
        const { claim } = await lockClaim(params.afterId, viewer.account);
        await transitionClaim(claim, 'withdraw');
      }),
    ),
  ),

  route(api.appeal, ({ params, viewer }) =>
    transaction(async () => {
      const { claim, order } = await lockClaim(params.afterId, viewer.account);
      // An order that was cancelled after the rejection has already been refunded in full.
      if (!acceptsClaims(order)) throw wrongOrderState(order);
      await transitionClaim(claim, 'appeal', await readEvidence(viewer.account.id, params));
    }),
  ),

  route(api.sendReturn, ({ params, viewer }) =>
    transaction(async () => {
      const { claim } = await lockClaim(params.afterId, viewer.account);
      assertCarrier(params.express);
      const shipment = { carrierId: params.express, trackingNumber: params.deliverFormid };
      await transitionClaim(claim, 'sendGoods', await readEvidence(viewer.account.id, params), shipment);
    }),
  ),

  route(getStaffAfterSales, ({ params, viewer }) => pageOfClaims(params, viewer)),

  staffAction(decideAfterSale, async ({ params, viewer }) => {
    assertPermission(viewer, permissionToDecide(params.decision));
    await decideClaim(await lockClaim(params.afterId), params.decision, params.reason);
  }),
];
