import { useRef } from 'react';
import { IDEMPOTENCY_HEADER, type ApiRequest } from '../contract/endpoint';
import { Feature } from '../contract/site/capabilities';
import { getCart } from '../contract/trade/cart';
import { randomKey } from './random-key';
import { useCapability } from './use-mall';
import { useRefresh, useSend } from './use-send';

/** Sends a call that adds to the cart. It keeps its key until it succeeds, so trying again adds nothing twice. */
export function useAddToCart(): <Data>(addition: ApiRequest<Data>) => Promise<Data> {
  const send = useSend();
  const refresh = useRefresh();
  const takesKey = useCapability(Feature.idempotentSubmit);
  const keys = useRef(new Map<string, string>());

  return async (addition) => {
    const subject = JSON.stringify([addition.path, addition.params]);
    const key = keys.current.get(subject) ?? randomKey();
    keys.current.set(subject, key);
    try {
      const reply = await send(addition, takesKey ? { [IDEMPOTENCY_HEADER]: key } : undefined);
      keys.current.delete(subject);
      return reply;
    } catch (error) {
      // After a lost reply, the cart's count shows whether the parts were added.
      void refresh(getCart);
      throw error;
    }
  };
}
