import { ShoppingCart } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { useText } from '../../../i18n';
import { audienceAtom, isRefusal, useAtomValue, useRefresh } from '../../../services/client';
import { useAddToCart } from '../../../services/client/use-add-to-cart';
import { addCart, getCart } from '../../../services/contract/trade/cart';
import { request } from '../../../services/contract/endpoint';
import { Button, IconButton } from '../ui/button';
import { useToast } from '../ui/toast';
import { useAction } from '../ui/use-action';
import type { Position } from './positions';

interface AddPartsButtonProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'fullWidth'> {
  positions: readonly Position[];
  /** The numbers of parts that belong with these but are not on sale. */
  missing?: readonly string[];
  label: string;
  iconOnly?: boolean;
  /** Receives the positions that were added to the cart. */
  onAdded?: (added: readonly Position[]) => void;
}

/** Adds parts to the cart. Unavailable parts are reported, and the others are still added. */
export function AddPartsButton(props: AddPartsButtonProps) {
  const { positions, missing = [], label, iconOnly, onAdded, ...look } = props;
  const t = useText();
  const addToCart = useAddToCart();
  const refresh = useRefresh();
  const toast = useToast();
  const awaitsApproval = useAtomValue(audienceAtom) === 'signedIn';
  // While any part's outcome is unknown, pressing again is a retry, and must skip the parts that were added.
  const done = useRef(new Set<string>());

  const add = useAction(async () => {
    if (positions.length === 0) return toast.warning(t('diagram.selectFirst'));
    const added: Position[] = [];
    let isUnanswered = false;
    for (const position of positions.filter(({ available }) => available)) {
      const { part, quantity, needed, pumpTag } = position;
      const line = {
        skuId: part.skuId,
        number: quantity,
        ...(pumpTag && { allocations: [{ number: needed, pumpTag }] }),
      };
      const step = JSON.stringify([position.key, line]);
      try {
        if (!done.current.has(step)) await addToCart(request(addCart, line));
        done.current.add(step);
        added.push(position);
      } catch (error) {
        isUnanswered ||= !isRefusal(error);
        toast.error(error);
      }
    }
    if (!isUnanswered) done.current.clear();
    const short = positions.filter(({ available }) => !available).map(({ part }) => part.SKU);
    if (short.length > 0) toast.warning(t('diagram.short', { parts: short.join(', ') }));
    if (missing.length > 0) toast.warning(t('diagram.missingFromKit', { parts: missing.join(', ') }));
    if (added.length > 0) toast.success(t('diagram.added', { count: added.length }));
    onAdded?.(added);
    await refresh(getCart);
  });

  const noneAvailable = positions.length > 0 && !positions.some(({ available }) => available);
  const button = { ...look, ...add, icon: ShoppingCart, disabled: awaitsApproval || noneAvailable };
  return iconOnly ? <IconButton label={label} {...button} /> : <Button {...button}>{label}</Button>;
}
