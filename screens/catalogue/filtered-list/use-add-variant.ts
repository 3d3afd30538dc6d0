import { useRef } from 'react';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { audienceAtom, useAtomValue, useRefresh } from '../../../services/client';
import { useAddToCart } from '../../../services/client/use-add-to-cart';
import { mostOrderable, supplyOf } from '../../../services/contract/catalogue/availability';
import type { ListedVariant } from '../../../services/contract/catalogue/listed-variant';
import { leastOrderable } from '../../../services/contract/catalogue/sales-unit';
import { request } from '../../../services/contract/endpoint';
import { addCart, getCart } from '../../../services/contract/trade/cart';

/** Adds a variant to the cart from a list. A visitor is asked to log in, and an unapproved account cannot add. */
export function useAddVariant(variant: ListedVariant) {
  const t = useText();
  const addToCart = useAddToCart();
  const refresh = useRefresh();
  const toast = useToast();
  const awaitsApproval = useAtomValue(audienceAtom) === 'signedIn';
  // Enter changes the quantity and adds in one event, before the new quantity is drawn.
  const wanted = useRef(0);

  const { busy, onClick } = useAction(async () => {
    const number = wanted.current;
    await addToCart(request(addCart, { skuId: variant.skuId, number }));
    toast.success(t('filters.added', { count: number, number: variant.SKU }));
    await refresh(getCart);
  });
  function add(quantity: number) {
    wanted.current = quantity;
    if (!busy) onClick();
  }
  const disabled = awaitsApproval || mostOrderable(supplyOf(variant)) < leastOrderable(variant);
  return { add, busy, disabled };
}
