import { eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { inIds } from '../../platform/queries/conditions';
import { products, skus } from '../../schema/catalogue/products';
import { optionValuesOf } from '../../catalogue/products/option-values';

/** Loads the numbers, names and option values of these skus in every language, by sku id. */
export async function loadVariantNames(skuIds: number[]) {
  const rows = await db()
    .select({
      sku: { id: skus.id, partNumber: skus.partNumber, valueCodes: skus.valueCodes },
      product: { id: products.id, name: products.name, options: products.options },
    })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .where(inIds(skus.id, [...new Set(skuIds)]));
  return new Map(
    rows.map(({ sku, product }) => [
      sku.id,
      {
        skuId: sku.id,
        productId: product.id,
        partNumber: sku.partNumber,
        name: product.name,
        values: optionValuesOf(product, sku),
      },
    ]),
  );
}

export type Variants = Awaited<ReturnType<typeof loadVariantNames>>;
