import { and, count, countDistinct, desc, eq, lte, sql, sum } from 'drizzle-orm';
import type { Product as ProductCard } from '../../../contract/shapes';
import type { Viewer } from '../../people/accounts/viewer';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { cachedCounts } from '../../platform/queries/count-cache';
import { snapshot } from '../../platform/queries/snapshot';
import { listingsOf, presentCard } from '../products/listings';
import { isOfferedTo } from '../products/list-products';
import { products } from '../../schema/catalogue/products';
import { shops, type Shop } from '../../schema/catalogue/shops';
import { keywordTest, searchableText } from '../search/words';

const BEST_SELLERS = 4;

export const allShops = snapshot([shops], () => db().select().from(shops).orderBy(shops.id));

export const findShop = async (shopId: number): Promise<Shop | undefined> =>
  (await allShops()).find(({ id }) => id === shopId);

const searchableShops = snapshot([shops], async () =>
  (await db().select().from(shops).orderBy(shops.id)).map((shop) => ({
    shop,
    text: searchableText([...Object.values(shop.name), ...Object.values(shop.brief)]),
  })),
);

export async function shopsMatching(keyword: string | undefined): Promise<Shop[]> {
  const matches = keywordTest(keyword);
  return (await searchableShops()).filter(({ text }) => matches(text)).map(({ shop }) => shop);
}

export const presentShop = (shop: Shop, { translate }: Viewer) => ({
  shopId: shop.id,
  shopName: translate(shop.name),
  shopLogo: shop.logo,
  shopAdress: translate(shop.address),
  shopBrief: translate(shop.brief),
});

export async function shopStatistics(shopId: number) {
  const { classifyNumber = 0, number = 0 } = await cachedCounts(
    db()
      .select({
        total: count(),
        classifyNumber: countDistinct(products.categoryId),
        number: sum(products.unitsSold).mapWith(Number),
      })
      .from(products)
      .where(and(eq(products.shopId, shopId), eq(products.onSale, true))),
  );
  return { classifyNumber, number };
}

/**
 * A field for any select that joins `products`: how many categories the product's shop sells in. It steps through
 * the index from one category to the next, so a large shop costs no more than a small one.
 */
export const shopCategoryCount = sql<number>`(
  with recursive sold_in (category_id) as (
    select 0
    union all
    select (
      select min(own.category_id) from ${products} as own
      where own.shop_id = products.shop_id and own.on_sale and own.category_id > sold_in.category_id
    )
    from sold_in where category_id is not null
  )
  select count(category_id)::int - 1 from sold_in
)`;

/** A few cards for each shop, by shop id. */
export async function bestSellersOf(chosen: Shop[], viewer: Viewer): Promise<Map<number, ProductCard[]>> {
  const rank = sql`row_number() over (partition by ${products.shopId} order by ${desc(products.unitsSold)}, ${products.id})`;
  const ranked = db()
    .select({ id: products.id, rank: rank.as('rank') })
    .from(products)
    .where(
      and(
        inIds(
          products.shopId,
          chosen.map(({ id }) => id),
        ),
        eq(products.onSale, true),
        isOfferedTo(viewer),
      ),
    )
    .as('ranked');
  const best = await db().select().from(ranked).where(lte(ranked.rank, BEST_SELLERS)).orderBy(ranked.rank);
  const listings = await listingsOf(
    best.map(({ id }) => id),
    viewer,
  );
  return groupBy(
    listings.map((listing) => presentCard(listing, viewer)),
    ({ shopId }) => shopId,
  );
}
