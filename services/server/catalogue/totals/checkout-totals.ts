// Computes a checkout's totals, from goods to the amount payable. These functions are pure: the trade layer
// fetches their input.
import type { TaxTerms } from '../../schema/catalogue/tax';
import { applyCoupons, fittingCoupons, type CouponSelection, type FittingCoupon } from './coupon-choice';
import type { CouponTerms } from './coupon-savings';
import { dueOn, priceLines, type Goods, type PricedLine } from './priced-lines';
import { splitByWeight, sumOf } from './shares';
import { beforeTax, taxOfLine, withTax, type LineTax } from './tax';

/** What is bought from one shop. */
export interface Basket<G extends Goods = Goods, C extends CouponTerms = CouponTerms> {
  goods: G[];
  freight: number;
  coupons: CouponSelection<C>;
}

interface QuotedLine<G extends Goods = Goods> extends PricedLine<G>, LineTax {
  /** What the buyer pays for the goods and for their share of the freight, with tax. */
  paid: number;
  freightShare: number;
}

export type Breakdown = Record<
  'goods' | 'promotion' | 'shopCoupon' | 'platformCoupon' | 'freight' | 'tax' | 'payable',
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
  taxTerms: TaxTerms | null;
}

const breakdownOf = (lines: readonly QuotedLine[], taxTerms: TaxTerms | null): Breakdown => ({
  goods: sumOf(lines, (line) => line.total),
  promotion: sumOf(lines, (line) => line.promotion),
  shopCoupon: sumOf(lines, (line) => line.shopCoupon),
  platformCoupon: sumOf(lines, (line) => line.platformCoupon),
  freight: sumOf(lines, (line) => beforeTax(line, taxTerms).freightShare),
  tax: sumOf(lines, taxOfLine),
  payable: sumOf(lines, (line) => line.paid + line.freightShare),
});

function withFreight<G extends Goods>(lines: PricedLine<G>[], freight: number) {
  const shares = splitByWeight(
    freight,
    lines.map((line) => line.total),
  );
  return lines.map((line, index) => ({ ...line, paid: dueOn(line), freightShare: shares[index] ?? 0 }));
}

export function quote<G extends Goods, C extends CouponTerms, B>(
  baskets: (B & Basket<G, C>)[],
  platformCoupons: CouponSelection<C>,
  taxTerms: TaxTerms | null = null,
): Quote<G, C, B> {
  const priced = baskets.map((basket) => {
    const lines = priceLines<G>(basket.goods);
    return { basket, lines, coupons: basket.coupons, fitting: fittingCoupons<C>(basket.coupons.held, lines) };
  });
  const discounted = applyCoupons(priced, platformCoupons);
  const shops = discounted.shops.map(({ basket, lines: bare, coupon, fitting }) => {
    const lines = withTax(withFreight<G>(bare, basket.freight), taxTerms);
    return { basket, lines, coupon, fitting, breakdown: breakdownOf(lines, taxTerms) };
  });
  const allLines = shops.flatMap((shop) => shop.lines);
  return { ...discounted, shops, taxTerms, breakdown: breakdownOf(allLines, taxTerms) };
}
