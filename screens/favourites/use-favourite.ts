import { useAction } from '../../blocks/kit/use-action';
import { useRefresh, useSend } from '../../services/client';
import { request } from '../../services/contract/endpoint';
import { removeFavourites, toggleFavourite } from '../../services/contract/favourites';
import { getProduct } from '../../services/contract/products';
import { getShop } from '../../services/contract/shops';

/** The props of a button that adds a product or a shop to the favourites, or takes it out. */
export function useFavourite(target: { productId: number } | { shopId: number }, collectId: number) {
  const send = useSend();
  const refresh = useRefresh();
  return useAction(async () => {
    await send(
      collectId ? request(removeFavourites, { ids: [collectId] }) : request(toggleFavourite, target),
    );
    await refresh('productId' in target ? getProduct : getShop);
  });
}
