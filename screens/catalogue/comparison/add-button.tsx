import { useAtomValue } from 'jotai';
import { Button } from '../../../blocks/kit/ui/button';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useAction } from '../../../blocks/kit/ui/use-action';
import { useText } from '../../../i18n';
import { audienceAtom, useRefresh, useSend } from '../../../services/client';
import { mostOrderable, supplyOf } from '../../../services/contract/catalogue/availability';
import type { ComparedProduct } from '../../../services/contract/catalogue/comparison';
import { leastOrderable } from '../../../services/contract/catalogue/sales-unit';
import { request } from '../../../services/contract/endpoint';
import { addCart, getCart } from '../../../services/contract/trade/cart';

/** Adds the least that can be ordered. */
export function AddButton({ product }: { product: ComparedProduct }) {
  const t = useText();
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const awaitsApproval = useAtomValue(audienceAtom) === 'signedIn';
  const { skuId, SKU } = product;
  const number = leastOrderable(product);

  const add = useAction(async () => {
    await send(request(addCart, { skuId, number }));
    toast.success(t('filters.added', { count: number, number: SKU }));
    await refresh(getCart);
  });
  return (
    <Button
      size="sm"
      aria-label={t('filters.addPart', { number: SKU })}
      disabled={awaitsApproval || mostOrderable(supplyOf(product)) < number}
      {...add}
    >
      {t('filters.add')}
    </Button>
  );
}
