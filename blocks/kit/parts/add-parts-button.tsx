import { useAtomValue } from 'jotai';
import { ShoppingCart } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useText } from '../../../i18n';
import { audienceAtom, useRefresh, useSend } from '../../../services/client';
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
  const send = useSend();
  const refresh = useRefresh();
  const toast = useToast();
  const awaitsApproval = useAtomValue(audienceAtom) === 'signedIn';

  const add = useAction(async () => {
    if (positions.length === 0) return toast.warning(t('diagram.selectFirst'));
    const added: Position[] = [];
    for (const position of positions.filter(({ available }) => available)) {
      const { part, quantity, needed, pumpTag } = position;
      const line = {
        skuId: part.skuId,
        number: quantity,
        ...(pumpTag && { allocations: [{ number: needed, pumpTag }] }),
      };
      await send(request(addCart, line)).then(() => added.push(position), toast.error);
    }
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
