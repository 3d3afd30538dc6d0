import { eq, inArray, or } from 'drizzle-orm';
import { Code } from '../../../../../contract/codes';
import type { ParamsOf } from '../../../../../contract/endpoint';
import { getProductRecords, saveProduct, type ProductRecord } from '../../../../../contract/staff/catalogue';
import { MARKET_CODES } from '../../../../../contract/people/markets';
import type { SignedInViewer } from '../../../../people/accounts/viewer';
import { assertPermission } from '../../../routing/access';
import { optionValuesOf } from '../../../../catalogue/products/option-values';
import { groupBy } from '../../../../platform/collections';
import { db, now } from '../../../../platform/context';
import { inIds, containsText } from '../../../../platform/queries/conditions';
import { found, invalid, Refusal } from '../../../../platform/errors/refusal';
import { lockSkus } from '../../../../trade/orders/stock';
import { products, skuPrices, skus, type Product, type Sku } from '../../../../schema/catalogue/products';
import { matchesKeyword } from '../../../../catalogue/search/keyword';
import { indexProducts } from '../../../../catalogue/search/search-index';
import { searchEntries } from '../../../../schema/catalogue/search';
import { readDocuments, writeDocuments } from './product-documents';
import { crudRoutes } from './crud-routes';
import { GRAMS_PER_KILOGRAM, loadAmountConverters } from './conversions';

type SentVariant = ParamsOf<typeof saveProduct>['variants'][number];
type Variant = ProductRecord['variants'][number];
type Money = Awaited<ReturnType<typeof loadAmountConverters>>;

const translatedOptionValues = (product: Product, sku: Sku) =>
  optionValuesOf(product, sku).map((name) => (typeof name === 'string' ? { en: name } : name));

async function read(ids: number[]) {
  const { markets, major } = await loadAmountConverters();
  const variants = await db()
    .select()
    .from(skus)
    .where(inIds(skus.productId, ids))
    .orderBy(skus.position, skus.id);
  const skuIds = variants.map(({ id }) => id);
  const prices = groupBy(
    await db().select().from(skuPrices).where(inIds(skuPrices.skuId, skuIds)),
    (row) => row.skuId,
  );
  function amountsOf({ id }: Sku, column: 'price' | 'originalPrice') {
    const inMarket = (marketId: number) => prices.get(id)?.find((row) => row.marketId === marketId)?.[column];
    return major(Object.fromEntries(markets.map((market) => [market.code, inMarket(market.id) ?? 0])));
  }

  const documentsOf = await readDocuments(ids);
  const byProduct = groupBy(variants, (sku) => sku.productId);
  return (await db().select().from(products).where(inIds(products.id, ids))).map((product) => ({
    ...product,
    ...documentsOf(product.id),
    variants: byProduct.get(product.id)?.map((sku) => ({
      ...sku,
      values: translatedOptionValues(product, sku),
      stockSeen: sku.stock,
      weight: sku.weightGrams / GRAMS_PER_KILOGRAM,
      prices: amountsOf(sku, 'price'),
      formerPrices: amountsOf(sku, 'originalPrice'),
    })),
  }));
}

/**
 * Returns the stock to store. An unedited figure keeps the current stock, and an edited one is refused if the
 * stock changed after the form was loaded.
 */
function stockAfter({ stock, stockSeen }: SentVariant, current: Variant): number {
  if (stock === stockSeen) return current.stock;
  if (stockSeen === current.stock) return stock;
  throw new Refusal(Code.staleVersion, 'desk.stockMoved', {
    partNumber: current.partNumber,
    stock: current.stock,
  });
}

/** A copywriter saves the whole record too, and may change neither prices nor availability. */
function assertMayChange(sent: SentVariant, current: Variant, viewer: SignedInViewer): void {
  const differs = (name: 'prices' | 'formerPrices') =>
    MARKET_CODES.some((code) => (sent[name][code] ?? 0) !== (current[name][code] ?? 0));
  // The unit says what a price buys, so changing it changes the price.
  const isSoldOtherwise = (['unit', 'minQuantity', 'packSize'] as const).some(
    (name) => (sent[name] ?? current[name]) !== current[name],
  );
  if (differs('prices') || differs('formerPrices') || isSoldOtherwise)
    assertPermission(viewer, 'prices:write');
  if (sent.stock !== sent.stockSeen || sent.leadTimeDays !== current.leadTimeDays)
    assertPermission(viewer, 'stock:write');
}

async function writeVariant(sent: SentVariant, current: Variant, { markets, minor }: Money): Promise<void> {
  const { id, image, leadTimeDays, hsCode, origin, unit, minQuantity, packSize } = sent;
  const weightGrams = Math.round(sent.weight * GRAMS_PER_KILOGRAM);
  await db()
    .update(skus)
    .set({
      image,
      leadTimeDays,
      hsCode,
      origin,
      unit,
      minQuantity,
      packSize,
      weightGrams,
      stock: stockAfter(sent, current),
    })
    .where(eq(skus.id, id));

  const [prices, formerPrices] = [minor(sent.prices), minor(sent.formerPrices)];
  const rows = markets.flatMap(({ id: marketId, code, currency }) => {
    const [price, originalPrice] = [prices[code], formerPrices[code]];
    if (!price) return [];
    if (originalPrice && originalPrice < price && sent.formerPrices[code] !== current.formerPrices[code])
      throw invalid('desk.formerPriceLower', { partNumber: current.partNumber, currency });
    return { skuId: id, marketId, price, originalPrice };
  });
  await db().delete(skuPrices).where(eq(skuPrices.skuId, id));
  if (rows.length > 0) await db().insert(skuPrices).values(rows);
}

export const productEditorRoutes = crudRoutes({
  list: getProductRecords,
  save: saveProduct,
  table: products,
  matches: (term) =>
    or(
      containsText(products.code, term),
      inArray(
        products.id,
        db()
          .select({ id: searchEntries.productId })
          .from(searchEntries)
          .where(matchesKeyword({ text: term })),
      ),
    ),
  read,
  async lockFirst(productId) {
    const variants = await db().select({ id: skus.id }).from(skus).where(eq(skus.productId, productId));
    await lockSkus(variants.map(({ id }) => id));
  },
  async write(
    { variants, name, brief, description, images, onSale, categoryId, ...documents },
    current,
    viewer,
  ) {
    const { id, variants: known } = found(current);
    const money = await loadAmountConverters();
    for (const sent of variants) {
      const stored = found(known.find((variant) => variant.id === sent.id));
      assertMayChange(sent, stored, viewer);
      await writeVariant(sent, stored, money);
    }
    await db()
      .update(products)
      .set({ name, brief, description, images, onSale, categoryId, updatedAt: now() })
      .where(eq(products.id, id));
    await writeDocuments(found(current), documents);
    await indexProducts([id]);
    return id;
  },
});
