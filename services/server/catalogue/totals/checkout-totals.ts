// Computes a checkout's totals, from goods to the amount payable. These functions are pure: the trade layer
// fetches their input.
import { applyCoupons, fittingCoupons, type CouponSelection, type FittingCoupon } from './coupon-choice';
import type { CouponTerms } from './coupon-savings';
import { dueOn, priceLines, type Goods, type PricedLine } from './priced-lines';
import { splitByWeight, sumOf } from './shares';

/** What is bought from one shop. */
export interface Basket<G extends Goods = Goods, C extends CouponTerms = CouponTerms> {
  goods: G[];
  freight: number;
  coupons: CouponSelection<C>;
}

interface QuotedLine<G extends Goods = Goods> extends PricedLine<G> {
  freightShare: number;
}

export type Breakdown = Record<
  'goods' | 'promotion' | 'shopCoupon' | 'platformCoupon' | 'freight' | 'payable',
  number
>;

interface Totals<C extends CouponTerms> {
  /** The coupon that was applied, and all that fit. */
  coupon: C | undefined;
  fitting: FittingCoupon<C>[];
  breakdown: Breakdown;
}

export interface ShopQuote<G extends Goods, C extends CouponTerms, B> extends Totals<C> {
  basket: B;
  lines: QuotedLine<G>[];
}

export interface Quote<G extends Goods, C extends CouponTerms, B> extends Totals<C> {
  shops: ShopQuote<G, C, B>[];
}

const breakdownOf = (lines: readonly QuotedLine[]): Breakdown => ({
  goods: sumOf(lines, (line) => line.total),
  promotion: sumOf(lines, (line) => line.promotion),
  shopCoupon: sumOf(lines, (line) => line.shopCoupon),
  platformCoupon: sumOf(lines, (line) => line.platformCoupon),
  freight: sumOf(lines, (line) => line.freightShare),
  payable: sumOf(lines, (line) => dueOn(line) + line.freightShare),
});

function withFreight<G extends Goods>(lines: PricedLine<G>[], freight: number): QuotedLine<G>[] {
  const shares = splitByWeight(
    freight,
    lines.map((line) => line.total),
  );
  return lines.map((line, index) => ({ ...line, freightShare: shares[index] ?? 0 }));
}

export function quote<G extends Goods, C extends CouponTerms, B>(
  baskets: (B & Basket<G, C>)[],
  platformCoupons: CouponSelection<C>,
): Quote<G, C, B> {
  const priced = baskets.map((basket) => {
    const lines = priceLines<G>(basket.goods);
    return { basket, lines, coupons: basket.coupons, fitting: fittingCoupons<C>(basket.coupons.held, lines) };
  });
  const discounted = applyCoupons(priced, platformCoupons);
  const shops = discounted.shops.map(({ basket, lines: bare, coupon, fitting }) => {
    const lines = withFreight<G>(bare, basket.freight);
    return { basket, lines, coupon, fitting, breakdown: breakdownOf(lines) };
  });
  return { ...discounted, shops, breakdown: breakdownOf(shops.flatMap((shop) => shop.lines)) };
}
