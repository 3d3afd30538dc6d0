import { ShoppingCart } from 'lucide-react';
import { useText } from '../../../i18n';
import { useRefresh } from '../../../services/client';
import { useAddToCart } from '../../../services/client/use-add-to-cart';
import { addCart, getCart } from '../../../services/contract/trade/cart';
import { request } from '../../../services/contract/endpoint';
import type { BundleRule, Product } from '../../../services/contract/shapes';
import { Badge } from '../ui/badge';
import { useTierText } from './bundle-tiers';
import { Button } from '../ui/button';
import { useSeesPrices } from '../commerce/price';
import { ProductCard } from '../commerce/product-card';
import { useToast } from '../ui/toast';
import { useAction } from '../ui/use-action';

export const CART_BUTTON_HEIGHT = 32;

function AddToCart({ product }: { product: Product }) {
  const t = useText();
  const toast = useToast();
  const addToCart = useAddToCart();
  const refresh = useRefresh();
  const adding = useAction(async () => {
    await addToCart(request(addCart, { skuId: product.skuId, number: 1 }));
    toast.success(t('bundle.added', { name: product.productName }));
    void refresh(getCart);
  });

  return (
    <Button variant="soft" size="sm" fullWidth icon={ShoppingCart} {...adding}>
      {t('bundle.add')}
    </Button>
  );
}

/** `rule` is the bundle's first tier. */
export function BundleCard({ product, rule }: { product: Product; rule: BundleRule | undefined }) {
  const tierText = useTierText();
  const t = useText();
  const seesPrices = useSeesPrices();
  const badge = <Badge tone="solid">{rule && seesPrices ? tierText(rule) : t('kit.campaign.bundle')}</Badge>;
  return <ProductCard product={product} badge={badge} footer={<AddToCart product={product} />} />;
}
