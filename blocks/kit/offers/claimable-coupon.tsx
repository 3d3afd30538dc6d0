import { useCallback, useState } from 'react';
import { paths } from '../../../engine/define';
import { useText } from '../../../i18n';
import { refusal, useAtomValue, useRefresh, useSend, viewerKeyAtom } from '../../../services/client';
import { getCoupons, getShopCoupons } from '../../../services/contract/content/canvas';
import { Code } from '../../../services/contract/codes';
import { CouponState } from '../../../services/contract/states';
import { getOwnCoupons, takeCoupon } from '../../../services/contract/catalogue/coupons';
import { request } from '../../../services/contract/endpoint';
import type { Coupon } from '../../../services/contract/shapes';
import { Button, ButtonLink } from '../ui/button';
import { CouponCard, type CouponColor } from './coupon-card';
import { action } from './coupon-card.css';
import { useToast } from '../ui/toast';
import { useAction } from '../ui/use-action';
import { VisuallyHidden } from '../ui/visually-hidden';

type CouponKey = Pick<Coupon, 'couponId' | 'activityId' | 'shopCouponId' | 'shopId'>;

/** The screen that lists what a coupon can be spent on. */
const couponProductsHref = ({ couponId, activityId, shopCouponId }: CouponKey): string =>
  paths.couponProducts(shopCouponId ? { shopCouponId } : { activityId: activityId || couponId });

/** `claimed` is true from the reply on, without waiting for the lists, and for this viewer only. */
function useClaim({ couponId, shopCouponId, shopId }: CouponKey, onClaimed?: () => void) {
  const t = useText();
  const toast = useToast();
  const send = useSend();
  const refresh = useRefresh();
  const viewer = useAtomValue(viewerKeyAtom);
  const [claimedBy, setClaimedBy] = useState('');

  const button = useAction(async () => {
    try {
      await send(request(takeCoupon, shopCouponId ? { shopCouponId, shopId } : { couponId }));
      setClaimedBy(viewer);
      toast.success(t('coupon.claimSucceeded'));
      onClaimed?.();
    } catch (error) {
      if (refusal(error, Code.couponAlreadyClaimed)) setClaimedBy(viewer);
      throw error;
    } finally {
      void refresh(getCoupons, getShopCoupons, getOwnCoupons);
    }
  });
  return { button, claimed: claimedBy === viewer };
}

interface ClaimableCouponProps {
  coupon: Coupon;
  color?: CouponColor;
  onClaimed?: () => void;
}

const LOOK = { variant: 'soft', size: 'sm', className: action } as const;

/** A coupon card with what can be done next: claim it, or see what it can be spent on. */
export function ClaimableCoupon({ coupon, color, onClaimed }: ClaimableCouponProps) {
  const t = useText();
  const { button, claimed } = useClaim(coupon, onClaimed);
  const state = claimed && coupon.state === CouponState.claimable ? CouponState.held : coupon.state;
  const name = <VisuallyHidden> {coupon.activityName}</VisuallyHidden>;

  // The link takes the place of the button that was just pressed, so it takes the focus too.
  const inheritFocus = useCallback(
    (link: HTMLElement | null) => {
      if (!claimed || !link) return;
      const { activeElement, body } = link.ownerDocument;
      if (activeElement === body) link.focus({ preventScroll: true });
    },
    [claimed],
  );

  const claim = state === CouponState.claimable && (
    <Button {...LOOK} {...button}>
      {t('coupon.claim')}
      {name}
    </Button>
  );
  const spend = state === CouponState.held && (
    <ButtonLink {...LOOK} ref={inheritFocus} href={couponProductsHref(coupon)}>
      {t('coupon.use')}
      {name}
    </ButtonLink>
  );
  return <CouponCard coupon={{ ...coupon, state }} color={color} action={claim || spend} />;
}
