import { eq } from 'drizzle-orm';
import { db } from '../context';
import { products, skus } from '../products/tables';
import { compact } from '../search/normalise';
import { supersededNumbers } from './tables';

/** The sku that supersedes a part number, however that is punctuated. */
export async function replacementFor(partNumber: string) {
  const [replacement] = await db()
    .select({
      superseded: supersededNumbers.partNumber,
      skuId: skus.id,
      partNumber: skus.partNumber,
      productId: products.id,
      shopId: products.shopId,
      name: products.name,
    })
    .from(supersededNumbers)
    .innerJoin(skus, eq(skus.id, supersededNumbers.skuId))
    .innerJoin(products, eq(products.id, skus.productId))
    .where(eq(supersededNumbers.key, compact(partNumber)));
  return replacement;
}
