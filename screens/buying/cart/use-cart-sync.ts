import { useEffect, useEffectEvent, useRef } from 'react';
import { usePersist } from '../../../services/client';
import { partNumberOf } from '../../../services/contract/trade/lines';
import { linesOf, type Cart } from './cart-rules';

const CHANNEL = 'volute-cart';

const digestOf = (cart: Cart): string =>
  linesOf(cart)
    .map(({ skuId, number, selected, allocations }) => JSON.stringify([skuId, number, selected, allocations]))
    .toSorted()
    .join();

/** Prices are left out, because storage outlives a session whose cookie expires. */
const storedForm = (cart: Cart) =>
  cart.map(({ shopId, skus }) => ({
    shopId,
    skus: skus.map((line) => {
      const { skuId, image, productName, number } = line;
      return { skuId, image, productName, SKU: partNumberOf(line), number };
    }),
  }));

/**
 * Writes the server's cart to storage and announces it to the browser's other tabs. A tab whose cart differs
 * fetches it again, so the messages stop as soon as all tabs agree.
 */
export function useCartSync(cart: Cart | undefined, refresh: () => void): void {
  const channel = useRef<BroadcastChannel>(undefined);
  const digest = cart && digestOf(cart);
  const compare = useEffectEvent(({ data }: MessageEvent) => {
    if (data !== digest) refresh();
  });

  useEffect(() => {
    const opened = new BroadcastChannel(CHANNEL);
    opened.addEventListener('message', compare);
    channel.current = opened;
    return () => opened.close();
  }, []);

  useEffect(() => {
    if (digest !== undefined) channel.current?.postMessage(digest);
  }, [digest]);

  usePersist('cartNumber', cart && linesOf(cart).length);
  usePersist('shoppingCart', cart && storedForm(cart));
}
