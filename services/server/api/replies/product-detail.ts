import { eq, sql } from 'drizzle-orm';
import { SINGLE_SKU_KEY, type ProductDetail } from '../../../contract/catalogue/products';
import type { Viewer } from '../../people/accounts/viewer';
import { ownerOf } from '../../people/companies/ownership';
import { defaultAddressField } from '../../people/addresses/addresses';
import { now } from '../../platform/context';
import { couponsForProduct, ownCopiesField } from '../../catalogue/coupons/coupon-lists';
import { favouriteVariantsField, presentFavourite } from '../../content/favourites/favourites';
import { deliveryEstimate } from '../../catalogue/freight/templates';
import { openGroupsField, presentOpenGroups, type OpenGroups } from '../../trade/groups/find';
import type { Draft } from '../../platform/http/draft';
import { prepared } from '../../platform/queries/prepared';
import { presentReviews, reviewHighlightFields } from '../../content/reviews/read';
import { shopCategoryCount } from '../../catalogue/shops/shops';
import { bestSellerFields, similarProducts } from '../../catalogue/products/best-sellers';
import { presentCard, variantListings, type Listing } from '../../catalogue/products/listings';
import { presentSalesUnit } from '../../catalogue/products/sales-unit';
import { presentActivity } from '../../catalogue/campaigns/present-promotion';
import { products, type Product } from '../../schema/catalogue/products';
import { presentTaxTerms } from '../../catalogue/tax/terms';

/** Reads all that the page shows apart from prices. To show more, add a field here rather than a query. */
const selectProductPage = prepared((q) =>
  q
    .select({
      product: products,
      classifyNumber: shopCategoryCount,
      bestSellers: bestSellerFields,
      groups: openGroupsField,
      ...reviewHighlightFields(q),
      favourites: favouriteVariantsField,
      couponCopies: ownCopiesField,
      addresses: defaultAddressField,
    })
    .from(products)
    .where(eq(products.id, sql.placeholder('productId'))),
);

const presentDescription = (product: Product, { translate }: Viewer) => ({
  classifyId: product.categoryId,
  text: translate(product.description),
  images: product.images,
  shelveState: Number(product.onSale),
  technicalData: product.technicalData.map(({ name, value }) => ({
    name: translate(name),
    value: translate(value),
  })),
  names: product.options.map((option) => ({
    nameCode: option.code,
    skuName: translate(option.name),
    values: option.values.map(({ code, name }) => ({ valueCode: code, skuValue: translate(name) })),
  })),
});

const presentSku = (listing: Listing, openGroups: OpenGroups, viewer: Viewer) => ({
  ...presentCard(listing, viewer),
  valueCodes: listing.sku.valueCodes.join(',') || SINGLE_SKU_KEY,
  weight: listing.sku.weightGrams / 1000,
  leadTimeDays: listing.sku.leadTimeDays,
  ...presentSalesUnit(listing.sku, viewer),
  ...presentActivity(listing.offer, viewer),
  collageOrders: openGroups.get(listing.offer?.group?.campaign.id),
});

/** Returns undefined for an unknown product, or for a sku of another product. */
export async function productDetail(
  productId: number,
  skuId: number | undefined,
  viewer: Viewer,
): Promise<Draft<ProductDetail> | undefined> {
  const listings = await variantListings([productId], viewer);
  const chosen = skuId
    ? listings.find(({ sku }) => sku.id === skuId)
    : (listings.find(({ offer }) => offer) ?? listings[0]);
  const [page] = await selectProductPage({
    productId,
    ...ownerOf(viewer.account),
    marketId: viewer.market.id,
    now: now(),
  });
  if (!page || !chosen) return undefined;

  const {
    product,
    favourites,
    addresses: [address],
  } = page;
  const openGroups = presentOpenGroups(page.groups);
  const allSkus = listings.map((listing) => ({
    ...presentSku(listing, openGroups, viewer),
    ...presentFavourite(favourites.find(({ skuId: id }) => id === listing.sku.id)),
  }));
  return {
    ...presentSku(chosen, openGroups, viewer),
    ...presentDescription(product, viewer),
    map: Object.fromEntries(allSkus.map((sku) => [sku.valueCodes, sku])),
    classifyNumber: page.classifyNumber,
    ...presentFavourite(favourites[0]),
    ...(await couponsForProduct(product, page.couponCopies, viewer)),
    ...(address && (await deliveryEstimate(product.shopId, chosen.sku.weightGrams, address, viewer))),
    tax: await presentTaxTerms(viewer),
    words: page.words,
    comments: await presentReviews(page.latestReviews, viewer),
    similarProducts: await similarProducts(productId, page.bestSellers, viewer),
  };
}
