import { eq, sql, type Column, type SQL } from 'drizzle-orm';
import { ActivityType } from '../../../contract/states';
import type { Product as ProductCard } from '../../../contract/shapes';
import type { Viewer } from '../../people/accounts/viewer';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import type { Database } from '../../platform/database/database';
import { inIdsOf } from '../../platform/queries/conditions';
import { prepared } from '../../platform/queries/prepared';
import { priceFacts, pricingFor } from '../unit-prices/load-offers';
import type { Offer } from '../unit-prices/price-rules';
import { searchEntries } from '../../schema/catalogue/search';
import { shops } from '../../schema/catalogue/shops';
import { variantOrder } from './product-filter';
import { products, skus, type Label } from '../../schema/catalogue/products';

/** A text in all six languages is most of a row, so the others are sent only when the viewer's is missing. */
const inViewersLanguage = (column: Column) =>
  sql<Label>`coalesce(nullif(${column} -> ${sql.placeholder('language')}::text, '""'), ${column})`;

const besideSku = {
  product: {
    id: products.id,
    name: inViewersLanguage(products.name),
    brief: inViewersLanguage(products.brief),
    images: products.images,
    onSale: products.onSale,
    unitsSold: products.unitsSold,
    buyers: products.buyers,
  },
  shop: { id: shops.id, name: inViewersLanguage(shops.name), logo: shops.logo },
  facts: priceFacts,
};

const selectListings = (database: Database) =>
  database
    .select({ ...besideSku, sku: skus })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .innerJoin(shops, eq(shops.id, products.shopId));

const skuOnCard = { id: skus.id, partNumber: skus.partNumber, image: skus.image, stock: skus.stock };

/** Every list page runs this, and each column costs time in every row, so it reads only what a card shows. */
const selectCards = prepared((q) =>
  q
    .select({ ...besideSku, sku: skuOnCard })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .innerJoin(shops, eq(shops.id, products.shopId))
    .where(inIdsOf(skus.id, 'skuIds')),
);
const selectBySku = prepared((q) => selectListings(q).where(inIdsOf(skus.id, 'skuIds')));
const selectByProduct = prepared((q) =>
  selectListings(q)
    .where(inIdsOf(skus.productId, 'productIds'))
    .orderBy(...variantOrder()),
);

type Row = Awaited<ReturnType<typeof selectListings>>[number];

/** A sku with all that a list shows of it. It has no offer where the viewer's market has no price for it. */
export type Listing = Omit<Row, 'facts'> & { offer: Offer | undefined };

type CardListing = Omit<Listing, 'sku'> & { sku: Pick<Row['sku'], keyof typeof skuOnCard> };

async function priced<Sku>(
  viewer: Viewer,
  select: (params: Record<string, unknown>) => Promise<(Omit<Row, 'sku'> & { sku: Sku })[]>,
) {
  const { params, offerOf } = pricingFor(viewer);
  const rows = await select({ ...params, language: viewer.language });
  return rows.map(({ product, shop, sku, facts }) => ({ product, shop, sku, offer: offerOf(facts) }));
}

/** The statement is built and planned on every call, so prefer the functions below where the ids are known. */
export const listingsWhere = (where: SQL | undefined, viewer: Viewer): Promise<Listing[]> =>
  priced(viewer, (params) =>
    selectListings(db())
      // Only keyword conditions need this join. For other conditions, the planner drops it.
      .leftJoin(searchEntries, eq(searchEntries.productId, products.id))
      .where(where)
      .orderBy(...variantOrder())
      .execute(params),
  );

/** Every variant of these products. */
export const variantListings = async (productIds: number[], viewer: Viewer): Promise<Listing[]> =>
  productIds.length > 0 ? priced(viewer, (params) => selectByProduct({ ...params, productIds })) : [];

/** One listing for each product, in the order given: its first variant that is on offer. */
export async function listingsOf(productIds: number[], viewer: Viewer): Promise<Listing[]> {
  const byProduct = groupBy(await variantListings(productIds, viewer), ({ product }) => product.id);
  return productIds.flatMap((id) => {
    const listings = byProduct.get(id) ?? [];
    return listings.find(({ offer }) => offer) ?? listings[0] ?? [];
  });
}

/** Loads the listings of these skus, by sku id. */
export async function listingsOfSkus(skuIds: number[], viewer: Viewer): Promise<Map<number | null, Listing>> {
  if (skuIds.length === 0) return new Map();
  const listings = await priced(viewer, (params) => selectBySku({ ...params, skuIds }));
  return new Map(listings.map((listing) => [listing.sku.id, listing]));
}

/** The cards of these skus, in the order given. */
export async function cardsOfSkus(skuIds: number[], viewer: Viewer): Promise<ProductCard[]> {
  if (skuIds.length === 0) return [];
  const listings = await priced(viewer, (params) => selectCards({ ...params, skuIds }));
  const bySku = new Map(listings.map((listing) => [listing.sku.id, listing]));
  return skuIds.flatMap((id) => bySku.get(id) ?? []).map((listing) => presentCard(listing, viewer));
}

/** `price` is what the sku costs bought alone, even when its badge is that of a group buy. */
export function presentCard({ product, shop, sku, offer }: CardListing, viewer: Viewer): ProductCard {
  return {
    shopId: shop.id,
    shopName: viewer.translate(shop.name),
    shopLogo: shop.logo,
    productId: product.id,
    skuId: sku.id,
    productName: viewer.translate(product.name),
    productBrief: viewer.translate(product.brief),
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

/** Adds `shelveState`, for lists such as favourites that still show a product after it is delisted. */
export const presentCardWithAvailability = (listing: Listing, viewer: Viewer) => ({
  ...presentCard(listing, viewer),
  shelveState: Number(listing.product.onSale && listing.offer !== undefined),
});
