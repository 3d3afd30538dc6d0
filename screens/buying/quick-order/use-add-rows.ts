import { useRefresh } from '../../../services/client';
import { useAddToCart } from '../../../services/client/use-add-to-cart';
import { request } from '../../../services/contract/endpoint';
import { addRows, checkRows, type Entry } from '../../../services/contract/trade/quick-order';

/** Adds rows to the cart, and gives the numbers of those taken. */
export function useAddRows(): (rows: Entry[]) => Promise<number[]> {
  const addToCart = useAddToCart();
  const refresh = useRefresh();

  return async (rows) => {
    try {
      return (await addToCart(request(addRows, { rows }))).taken;
    } catch (error) {
      // The rows may be in the cart all the same, and then their verdicts say so.
      void refresh(checkRows);
      throw error;
    }
  };
}
