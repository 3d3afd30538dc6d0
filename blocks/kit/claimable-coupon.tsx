import { useAtomValue, useSetAtom } from 'jotai';
import { useState } from 'react';
import { useText } from '../../i18n';
import { paths } from '../../engine/define';
import {
  refusal,
  sessionAtom,
  showLoginAtom,
  useRefresh,
  useSend,
  viewerKeyAtom,
} from '../../services/client';
import { getCoupons, getShopCoupons } from '../../services/contract/canvas';
import { Code, CouponState } from '../../services/contract/codes';
import { getOwnCoupons, takeCoupon } from '../../services/contract/coupons';
import { request } from '../../services/contract/endpoint';
import type { Coupon } from '../../services/contract/shapes';
import { Button, ButtonLink } from './button';
import { CouponCard, type CouponColor } from './coupon-card';
import { action } from './coupon-card.css';
import { useToast } from './toast';

type CouponKey = Pick<Coupon, 'couponId' | 'activityId' | 'shopCouponId' | 'shopId'>;

/** The screen that lists what a coupon can be spent on. */
export const couponProductsHref = ({ couponId, activityId, shopCouponId }: CouponKey): string =>
  paths.couponProducts(shopCouponId ? { shopCouponId } : { activityId: activityId || couponId });

/** Claims a coupon, after asking a visitor to log in. `claimed` is true from the reply on, for this viewer only. */
export function useClaim({ couponId, shopCouponId, shopId }: CouponKey, onClaimed?: () => void) {
  const t = useText();
  const toast = useToast();
  const send = useSend();
  const refresh = useRefresh();
  const session = useAtomValue(sessionAtom);
  const viewer = useAtomValue(viewerKeyAtom);
  const showLogin = useSetAtom(showLoginAtom);
  const [busy, setBusy] = useState(false);
  const [claimedBy, setClaimedBy] = useState('');

  async function take() {
    setBusy(true);
    try {
      await send(request(takeCoupon, shopCouponId ? { shopCouponId, shopId } : { couponId }));
      setClaimedBy(viewer);
      toast.success(t('coupon.claimSucceeded'));
      onClaimed?.();
    } catch (error) {
      if (refusal(error, Code.couponAlreadyClaimed)) setClaimedBy(viewer);
      toast.error(error);
    }
    setBusy(false);
    void refresh(getCoupons, getShopCoupons, getOwnCoupons);
  }

  return { busy, claimed: claimedBy === viewer, claim: () => (session ? void take() : showLogin(true)) };
}

interface ClaimableCouponProps {
  coupon: Coupon;
  color?: CouponColor;
  onClaimed?: () => void;
}

/** A coupon card with what can be done next: claim it, or see what it can be spent on. */
export function ClaimableCoupon({ coupon, color, onClaimed }: ClaimableCouponProps) {
  const t = useText();
  const { busy, claimed, claim } = useClaim(coupon, onClaimed);
  const state = claimed && coupon.state === CouponState.claimable ? CouponState.held : coupon.state;
  const look = { variant: 'soft', size: 'sm', className: action } as const;

  // The link takes the place of the button that was just pressed, so it takes the focus too.
  const keepFocus = (link: HTMLElement | null) => {
    if (claimed && link?.ownerDocument.activeElement === link?.ownerDocument.body)
      link?.focus({ preventScroll: true });
  };

  return (
    <CouponCard
      coupon={{ ...coupon, state }}
      color={color}
      action={
        state === CouponState.claimable ? (
          <Button {...look} busy={busy} onClick={claim}>
            {t('coupon.claim')}
          </Button>
        ) : (
          state === CouponState.held && (
            <ButtonLink {...look} ref={keepFocus} href={couponProductsHref(coupon)}>
              {t('coupon.use')}
            </ButtonLink>
          )
        )
      }
    />
  );
}
