import { useRef } from 'react';
import { useRefresh, useSend } from '../../../services/client';
import { randomKey } from '../../../services/client/random-key';
import { request } from '../../../services/contract/endpoint';
import { getCart } from '../../../services/contract/trade/cart';
import { IDEMPOTENCY_HEADER } from '../../../services/contract/trade/checkout';
import { addRows, checkRows, type Entry } from '../../../services/contract/trade/quick-order';

/** Adds rows to the cart, and gives the numbers of those taken. Trying again after a lost reply adds nothing twice. */
export function useAddRows(): (rows: Entry[]) => Promise<number[]> {
  const send = useSend();
  const refresh = useRefresh();
  const unanswered = useRef<{ subject: string; key: string }>(undefined);

  return async (rows) => {
    const subject = JSON.stringify(rows);
    if (unanswered.current?.subject !== subject) unanswered.current = { subject, key: randomKey() };
    try {
      const headers = { [IDEMPOTENCY_HEADER]: unanswered.current.key };
      const { taken } = await send(request(addRows, { rows }), headers);
      unanswered.current = undefined;
      return taken;
    } catch (error) {
      // The rows may be in the cart all the same, and then their verdicts say so.
      void refresh(getCart, checkRows);
      throw error;
    }
  };
}
