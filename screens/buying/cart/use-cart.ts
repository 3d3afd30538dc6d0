import { atom, useStore } from 'jotai';
import { useMemo } from 'react';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useApi, useAtomValue, useSend } from '../../../services/client';
import { getCart } from '../../../services/contract/trade/cart';
import { request } from '../../../services/contract/endpoint';
import { requestOf, supersedes, withEdit, type CartEdit } from './cart-edits';
import type { Cart } from './cart-rules';

/** The queue of edits that the server has not accepted yet. The first one is being sent. */
const queueAtom = atom<readonly { edit: CartEdit; onSaved?: () => void }[]>([]);

export type EditCart = (edit: CartEdit, onSaved?: () => void) => void;

/**
 * Returns the server's cart with the queued edits applied optimistically. Edits are sent one at a time, so
 * replies cannot arrive out of order. A refused edit is rolled back by leaving the queue.
 */
export function useCart() {
  const store = useStore();
  const send = useSend();
  const toast = useToast();
  const queue = useAtomValue(queueAtom);
  const { data: saved, error, refresh, mutate } = useApi(request(getCart), { revalidateOnFocus: true });
  const data = useMemo(
    () => saved && queue.reduce<Cart>((cart, { edit }) => withEdit(cart, edit), saved),
    [saved, queue],
  );

  async function sendQueue(): Promise<void> {
    const [next, ...later] = store.get(queueAtom);
    if (!next) return refresh();
    try {
      if (!later.some(({ edit }) => supersedes(edit, next.edit))) {
        await send(requestOf(next.edit));
        // Writing to the cache also discards any fetch of the cart that began before this edit.
        await mutate((cart) => cart && withEdit(cart, next.edit), { revalidate: false });
        next.onSaved?.();
      }
    } catch (failure) {
      toast.error(failure);
    }
    store.set(queueAtom, (all) => all.slice(1));
    return sendQueue();
  }

  const edit: EditCart = (change, onSaved) => {
    store.set(queueAtom, (all) => [...all, { edit: change, onSaved }]);
    if (store.get(queueAtom).length === 1) void sendQueue();
  };

  return { data, error, refresh, edit, saving: queue.length > 0 };
}
