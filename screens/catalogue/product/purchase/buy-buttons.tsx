import { ShoppingCart } from 'lucide-react';
import { useLocation } from 'wouter';
import { Button } from '../../../../blocks/kit/ui/button';
import { useToast } from '../../../../blocks/kit/ui/toast';
import { useAction } from '../../../../blocks/kit/ui/use-action';
import { useText } from '../../../../i18n';
import { useMoney, useRefresh } from '../../../../services/client';
import { useAddToCart } from '../../../../services/client/use-add-to-cart';
import { addCart, getCart } from '../../../../services/contract/trade/cart';
import { request } from '../../../../services/contract/endpoint';
import type { ProductSku } from '../../../../services/contract/catalogue/products';
import { checkoutPath, type DirectPurchase } from '../../../shared/paths/buying-paths';
import { alonePriceOf, isGroupBuy } from '../selection/purchase-rules';
import * as css from './purchase.css';

export interface BuyingProps {
  sku: ProductSku;
  purchase: DirectPurchase;
  /** This is true for a buyer who is not approved, and so can neither order nor see prices. */
  disabled: boolean;
}

export function BuyButtons({ sku, purchase, disabled }: BuyingProps) {
  const t = useText();
  const money = useMoney();
  const addToCart = useAddToCart();
  const refresh = useRefresh();
  const toast = useToast();
  const [, navigate] = useLocation();
  const isAlone = isGroupBuy(sku);

  const add = useAction(async () => {
    const { skuId, number, ifListPrice } = purchase;
    await addToCart(request(addCart, { skuId, number, ifListPrice }));
    toast.success(t('product.cart.added', { count: purchase.number }));
    await refresh(getCart);
  });
  const checkout = isAlone ? checkoutPath.buyAlone(purchase) : checkoutPath.buyNow(purchase);

  return (
    <div className={css.buttons}>
      {isAlone && !disabled && (
        <p className={css.alone}>{t('product.price.alone', { price: money(alonePriceOf(sku)) })}</p>
      )}
      <Button
        size="lg"
        variant={isAlone ? 'secondary' : 'primary'}
        icon={ShoppingCart}
        disabled={disabled}
        {...add}
      >
        {t('product.cart.add')}
      </Button>
      <Button size="lg" variant="secondary" disabled={disabled} onClick={() => navigate(checkout)}>
        {t(isAlone ? 'product.buyAlone' : 'product.buyNow')}
      </Button>
    </div>
  );
}
