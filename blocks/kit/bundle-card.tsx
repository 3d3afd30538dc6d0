import { useAtomValue, useSetAtom } from 'jotai';
import { ShoppingCart } from 'lucide-react';
import { useState } from 'react';
import { useText } from '../../i18n';
import { sessionAtom, showLoginAtom, useRefresh, useSend } from '../../services/client';
import { addCart, getCart } from '../../services/contract/cart';
import { request } from '../../services/contract/endpoint';
import type { BundleRule, Product } from '../../services/contract/shapes';
import { Badge } from './badge';
import { useTierText } from './bundle-tiers';
import { Button } from './button';
import { ProductCard } from './product-card';
import { useToast } from './toast';

export const CART_BUTTON_HEIGHT = 32;

function AddToCart({ product }: { product: Product }) {
  const t = useText();
  const toast = useToast();
  const send = useSend();
  const refresh = useRefresh();
  const session = useAtomValue(sessionAtom);
  const showLogin = useSetAtom(showLoginAtom);
  const [busy, setBusy] = useState(false);

  async function add() {
    setBusy(true);
    try {
      await send(request(addCart, { skuId: product.skuId, number: 1 }));
      toast.success(t('bundle.added', { name: product.productName }));
      void refresh(getCart);
    } catch (error) {
      toast.error(error);
    }
    setBusy(false);
  }

  return (
    <Button
      variant="soft"
      size="sm"
      fullWidth
      icon={ShoppingCart}
      busy={busy}
      onClick={() => (session ? void add() : showLogin(true))}
    >
      {t('bundle.add')}
    </Button>
  );
}

/** `rule` is the bundle's first tier. */
export function BundleCard({ product, rule }: { product: Product; rule: BundleRule | undefined }) {
  const tierText = useTierText();
  const badge = rule && <Badge tone="solid">{tierText(rule)}</Badge>;
  return <ProductCard product={product} badge={badge} footer={<AddToCart product={product} />} />;
}
