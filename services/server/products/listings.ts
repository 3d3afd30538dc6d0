import { and, eq, type SQL } from 'drizzle-orm';
import { ActivityType } from '../../contract/states';
import type { Product as ProductCard } from '../../contract/shapes';
import type { Viewer } from '../accounts/viewer';
import { groupBy } from '../collections';
import { db } from '../context';
import { amongIds } from '../database/queries';
import { offersFor } from '../offers/offers';
import type { Offer } from '../offers/pricing';
import { replacementFor } from '../parts/replacement';
import { searchEntries } from '../search/tables';
import { skuNamedBy } from '../search/keyword';
import { shops } from '../shops/tables';
import { products, skus } from './tables';

const selectListings = (where: SQL | undefined) =>
  db()
    .select({
      product: {
        id: products.id,
        name: products.name,
        brief: products.brief,
        images: products.images,
        onSale: products.onSale,
        unitsSold: products.unitsSold,
        buyers: products.buyers,
      },
      shop: { id: shops.id, name: shops.name, logo: shops.logo },
      sku: skus,
    })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .innerJoin(shops, eq(shops.id, products.shopId))
    // For a condition with a keyword. Without one, the planner drops the join.
    .leftJoin(searchEntries, eq(searchEntries.productId, products.id))
    .where(where)
    .orderBy(skus.position, skus.id);

/** A sku with all that a list shows of it. It has no offer where the viewer's market has no price for it. */
export type Listing = Awaited<ReturnType<typeof selectListings>>[number] & { offer: Offer | undefined };

export async function listingsWhere(where: SQL | undefined, viewer: Viewer): Promise<Listing[]> {
  const rows = await selectListings(where);
  const offers = await offersFor(
    rows.map(({ sku }) => sku.id),
    viewer,
  );
  return rows.map((row) => ({ ...row, offer: offers.get(row.sku.id) }));
}

/**
 * One listing for each product, in the order given: the sku that the keyword names, by its own number or a
 * superseded one, or else the first on offer. `eligible` is a condition on `skus`.
 */
export async function listingsOf(
  productIds: number[],
  viewer: Viewer,
  keyword?: string,
  eligible?: SQL,
): Promise<Listing[]> {
  const all = await listingsWhere(and(amongIds(products.id, productIds), eligible), viewer);
  const replacement = keyword ? await replacementFor(keyword) : undefined;
  const byProduct = groupBy(all, ({ product }) => product.id);
  return productIds.flatMap((id) => {
    const listings = byProduct.get(id) ?? [];
    const offered = listings.filter(({ offer }) => offer);
    const named = keyword
      ? skuNamedBy(
          keyword,
          offered.map(({ sku }) => sku),
        )
      : undefined;
    const wantedId = replacement?.productId === id ? replacement.skuId : named?.id;
    return offered.find(({ sku }) => sku.id === wantedId) ?? offered[0] ?? listings[0] ?? [];
  });
}

/** `price` is what the sku costs bought alone, even when its badge is that of a group buy. */
export function presentCard({ product, shop, sku, offer }: Listing, viewer: Viewer): ProductCard {
  return {
    shopId: shop.id,
    shopName: viewer.read(shop.name),
    shopLogo: shop.logo,
    productId: product.id,
    skuId: sku.id,
    productName: viewer.read(product.name),
    productBrief: viewer.read(product.brief),
    SKU: sku.partNumber,
    image: sku.image || product.images[0] || '',
    price: viewer.major(offer?.price ?? 0),
    originalPrice: viewer.major(offer?.originalPrice ?? 0),
    users: product.buyers,
    number: product.unitsSold,
    total: offer?.deal?.item.quota ?? 0,
    stockNumber: sku.stock,
    activityType: offer?.activityType || (offer?.group ? ActivityType.groupBuy : ActivityType.none),
  };
}

/** For lists that keep a product after it is delisted. */
export const presentKeptCard = (listing: Listing, viewer: Viewer) => ({
  ...presentCard(listing, viewer),
  shelveState: Number(listing.product.onSale && listing.offer !== undefined),
});
