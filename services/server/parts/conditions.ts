import { and, eq, exists, inArray, type SQL } from 'drizzle-orm';
import { db } from '../context';
import { products, skus } from '../products/tables';
import { fitments } from './tables';

/** A condition on `skus`. */
export const skuFits = (pumpId: number): SQL =>
  exists(
    db()
      .select({ skuId: fitments.skuId })
      .from(fitments)
      .where(and(eq(fitments.pumpId, pumpId), eq(fitments.skuId, skus.id))),
  );

/** A condition on `products`: one of its skus fits. */
export const productFits = (pumpId: number): SQL =>
  inArray(products.id, db().select({ id: skus.productId }).from(skus).where(skuFits(pumpId)));
