import { getCoupons, getShopCoupons } from '../../contract/canvas';
import { getCouponProducts, getOwnCoupons, getOwnCouponsByState, takeCoupon } from '../../contract/coupons';
import { db } from '../context';
import { pageOf } from '../database/queries';
import { found } from '../http/refusal';
import { route } from '../http/route';
import { productPage } from '../products/product-page';
import { containsKeyword } from '../search/normalise';
import { claimCoupon, couponNamed } from './claim';
import { offeredCoupons, ownCoupons } from './coupon-lists';
import { coupons } from './tables';

export const couponRoutes = [
  route(getCoupons, async ({ params, viewer }) => {
    const offered = (await offeredCoupons(null, params.ids, viewer))
      .filter(({ activityName }) => containsKeyword([activityName], params.search))
      .map((coupon) => ({ ...coupon, activityStartTime: coupon.startTime, activityEndTime: coupon.endTime }));
    return pageOf(offered, params);
  }),
  route(getShopCoupons, async ({ params, viewer }) =>
    pageOf(await offeredCoupons(params.shopId, params.ids, viewer), params),
  ),

  route(takeCoupon, ({ params, viewer }) =>
    claimCoupon(couponNamed(params.couponId, params.shopCouponId), viewer),
  ),
  route(getOwnCoupons, ({ viewer }) => ownCoupons(viewer)),
  route(getOwnCouponsByState, async ({ params, viewer }) =>
    (await ownCoupons(viewer)).filter(({ state }) => state === params.state),
  ),

  route(getCouponProducts, async ({ params, viewer }) => {
    const [row] = await db()
      .select()
      .from(coupons)
      .where(couponNamed(params.activityId, params.shopCouponId));
    const { shopId, productIds } = found(row, 'coupon.unknown');
    return productPage({ ...params, shopId: shopId ?? undefined, ids: productIds }, viewer);
  }),
];
