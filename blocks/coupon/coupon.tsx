import type { BlockProps } from '../../engine';
import { ClaimableCoupon } from '../kit/claimable-coupon';
import { Column } from '../kit/column';
import { COUPON_HEIGHT } from '../kit/coupon-card.css';
import { couponGrid } from '../kit/coupon-grid.css';
import { cssVariables } from '../kit/css-variables';
import { inPickedOrder } from '../kit/product-source';
import { SectionHeading } from '../kit/section-heading';
import { shelf } from '../kit/shelf.css';
import { Skeleton } from '../kit/skeleton';
import type block from './block';

const COLORS = ['red', 'orange', 'blue'] as const;

export default function Coupons({ content, data, loading }: BlockProps<typeof block>) {
  const { selectedCoupon, heading, subheading, arrangeActiveIndex, colorActiveIndex } = content;
  const coupons = inPickedOrder(
    data?.list ?? [],
    selectedCoupon,
    (coupon) => coupon.shopCouponId || coupon.couponId,
  );
  if (!loading && coupons.length === 0) return null;

  const cards = loading
    ? selectedCoupon.map((id) => <Skeleton key={id} height={COUPON_HEIGHT} />)
    : coupons.map((coupon) => (
        <ClaimableCoupon
          key={coupon.shopCouponId || coupon.couponId}
          coupon={coupon}
          color={COLORS[colorActiveIndex]}
        />
      ));
  return (
    <Column className={shelf}>
      {heading && <SectionHeading title={heading} subtitle={subheading} />}
      <div className={couponGrid} style={cssVariables({ '--columns': arrangeActiveIndex + 1 })}>
        {cards}
      </div>
    </Column>
  );
}
