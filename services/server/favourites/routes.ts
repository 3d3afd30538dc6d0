import { and, desc, eq } from 'drizzle-orm';
import { Code } from '../../contract/codes';
import * as contract from '../../contract/favourites';
import { db } from '../context';
import { amongIds, pageOf } from '../database/queries';
import { found, Refusal } from '../http/refusal';
import { route } from '../http/route';
import { listingsOf, presentKeptCard } from '../products/listings';
import { products } from '../products/tables';
import { matchesKeyword } from '../search/keyword';
import { containsKeyword } from '../search/normalise';
import { searchEntries } from '../search/tables';
import { bestSellersOf, findShop, presentShop } from '../shops/shops';
import { shops } from '../shops/tables';
import { followerCounts, toggle, type Target } from './favourites';
import { forgetVisits, historyPage } from './history';
import { favourites } from './tables';

async function existingTarget(productId: number | undefined, shopId: number | undefined): Promise<Target> {
  if (productId) {
    const [product] = await db()
      .select({ productId: products.id })
      .from(products)
      .where(eq(products.id, productId));
    return found(product);
  }
  if (shopId) return { shopId: found(await findShop(shopId)).id };
  throw new Refusal(Code.parameterMissing, 'error.parameterMissing', { name: 'productId' });
}

export const favouriteRoutes = [
  route(contract.toggleFavourite, async ({ params, viewer }) =>
    toggle(viewer.account.id, await existingTarget(params.productId, params.shopId)),
  ),

  route(contract.removeFavourites, async ({ params, viewer }) => {
    await db()
      .delete(favourites)
      .where(and(eq(favourites.accountId, viewer.account.id), amongIds(favourites.id, params.ids)));
  }),

  route(contract.getFavouriteProducts, async ({ params, viewer }) => {
    const all = await db()
      .select({ collectId: favourites.id, productId: products.id })
      .from(favourites)
      .innerJoin(products, eq(products.id, favourites.productId))
      .leftJoin(searchEntries, eq(searchEntries.productId, products.id))
      .where(
        and(
          eq(favourites.accountId, viewer.account.id),
          params.search ? matchesKeyword(params.search) : undefined,
        ),
      )
      .orderBy(desc(favourites.id));
    const { total, list } = pageOf(all, params);
    const collectIds = new Map(list.map(({ productId, collectId }) => [productId, collectId]));
    const listings = await listingsOf([...collectIds.keys()], viewer);
    return {
      total,
      list: listings.map((listing) => ({
        ...presentKeptCard(listing, viewer),
        collectId: collectIds.get(listing.product.id),
      })),
    };
  }),

  route(contract.getFavouriteShops, async ({ params, viewer }) => {
    const all = await db()
      .select({ collectId: favourites.id, shop: shops })
      .from(favourites)
      .innerJoin(shops, eq(shops.id, favourites.shopId))
      .where(eq(favourites.accountId, viewer.account.id))
      .orderBy(desc(favourites.id));
    const { total, list } = pageOf(
      all.filter(({ shop }) => containsKeyword(Object.values(shop.name), params.search)),
      params,
    );
    const bestSellers = await bestSellersOf(
      list.map(({ shop }) => shop),
      viewer,
    );
    const followers = await followerCounts(list.map(({ shop }) => shop.id));
    return {
      total,
      list: list.map(({ collectId, shop }) => ({
        ...presentShop(shop, viewer),
        collectId,
        person: followers.get(shop.id),
        productList: bestSellers.get(shop.id),
      })),
    };
  }),

  route(contract.getHistory, ({ params, viewer }) => historyPage(params, viewer)),
  route(contract.removeHistory, ({ params, viewer }) =>
    forgetVisits(viewer.account.id, params.ids, params.times),
  ),
];
