import { toWireDate } from '../../../contract/dates';
import { ActivityType } from '../../../contract/states';
import { settlement, type Settlement } from '../../../contract/trade/checkout';
import { uniqueBy } from '../../platform/collections';
import type { Draft } from '../../platform/http/draft';
import type { Viewer } from '../../people/accounts/viewer';
import { presentAddress } from '../../people/addresses/addresses';
import { presentCoupon } from '../../catalogue/coupons/present-coupon';
import type { Breakdown } from '../../catalogue/totals/checkout-totals';
import type { FittingCoupon } from '../../catalogue/totals/coupon-choice';
import { sumOf } from '../../catalogue/totals/shares';
import { presentLine } from '../lines/line-snapshot';
import type { OfferedLine } from '../lines/offered-lines';
import { presentCurrency } from '../orders/amounts';
import { presentTax } from '../../catalogue/tax/terms';
import type { SpendableCoupon } from './held-coupons';
import type { Settled } from './settle';

const presentBreakdown = (breakdown: Breakdown, { major }: Viewer) =>
  Object.fromEntries(Object.entries(breakdown).map(([part, amount]) => [part, major(amount)]));

const presentUsableCoupons = (fitting: FittingCoupon<SpendableCoupon>[], viewer: Viewer) =>
  fitting.map(({ coupon: { coupon, held }, saving }) => ({
    ...presentCoupon(coupon, viewer),
    id: held.id,
    saving: viewer.major(saving),
  }));

function captionsOf({ deal, activityType }: OfferedLine, viewer: Viewer): string[] {
  if (deal) return [viewer.translate(deal.campaign.name)];
  return activityType === ActivityType.memberPrice ? [viewer.formatMessage('checkout.memberPrice')] : [];
}

/** `fromCart` marks the lines as selected, so that a submit which echoes them takes them out of the cart. */
export function presentSettlement(settled: Settled, fromCart: boolean, viewer: Viewer): Settlement {
  const { address, breakdown, unavailable } = settled;
  const { translate, major } = viewer;
  const draft: Draft<Settlement> = {
    receive: address && presentAddress(address),
    coupons: presentUsableCoupons(settled.fitting, viewer),
    invalidShops: uniqueBy(unavailable, (line) => line.shop.id).map(({ shop }) => ({
      shopId: shop.id,
      shopName: translate(shop.name),
      skus: unavailable
        .filter((line) => line.shop.id === shop.id)
        .map((line) => presentLine(line, false, viewer)),
    })),
    shops: settled.shops.map(
      ({
        basket: { shop, delivery, regionNeeded, daysToPay },
        lines,
        coupon,
        fitting,
        breakdown: parts,
      }) => ({
        shopId: shop.id,
        shopName: translate(shop.name),
        shopLogo: shop.logo,
        skus: lines.map(({ goods }) => presentLine(goods, fromCart, viewer)),
        number: sumOf(lines, ({ goods }) => goods.quantity),
        total: major(parts.goods - parts.promotion),
        distribution: {
          logisticsId: delivery?.template.id,
          distributionName: delivery
            ? translate(delivery.template.name)
            : address && viewer.formatMessage(regionNeeded ? 'freight.regionNeeded' : 'checkout.exWorks'),
          distributionPrice: major(parts.freight),
        },
        shopCoupons: presentUsableCoupons(fitting, viewer),
        skuDiscountInfoMap: Object.fromEntries(
          lines.map(({ goods }) => [goods.skuId, captionsOf(goods, viewer)]),
        ),
        exWorks: address && !delivery && !regionNeeded,
        receiveNotMatch: regionNeeded,
        regionNeeded,
        daysToPay,
        breakdown: { ...presentBreakdown(parts, viewer), id: coupon?.id },
        tax: presentTax(parts.tax, settled.taxTerms, viewer),
      }),
    ),
    daysToPay: viewer.market.daysToPay,
    tax: presentTax(breakdown.tax, settled.taxTerms, viewer),
    payDeadline: toWireDate(settled.groupEnd),
    ...presentCurrency(viewer.market),
    breakdown: {
      ...presentBreakdown(breakdown, viewer),
      discount: major(breakdown.shopCoupon + breakdown.platformCoupon),
      couponId: settled.coupon?.id,
    },
  };
  // The settlement is parsed here because refusals carry it too, and they do not pass through a schema.
  return settlement.parse(draft);
}
