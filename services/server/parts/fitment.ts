import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Viewer } from '../accounts/viewer';
import { categories } from '../categories/tables';
import { db } from '../context';
import { amongIds } from '../database/queries';
import { products, skus } from '../products/tables';
import { fitments, supersededNumbers } from './tables';

async function pumpsWhere(where: SQL | undefined, { read }: Viewer) {
  const rows = await db()
    .select({ productId: products.id, shopId: products.shopId, name: products.name, range: categories.name })
    .from(products)
    .innerJoin(categories, eq(categories.id, products.categoryId))
    .where(where)
    .orderBy(categories.id, products.id);
  return rows.map(({ productId, shopId, name, range }) => ({
    productId,
    shopId,
    productName: read(name),
    classifyName: read(range),
  }));
}

export const pumpModels = (viewer: Viewer) =>
  pumpsWhere(inArray(products.id, db().select({ id: fitments.pumpId }).from(fitments)), viewer);

/** For each of a product's skus, the pumps on sale that it fits and the numbers that it supersedes. */
export async function fitmentOf(productId: number, viewer: Viewer) {
  const own = await db().select({ id: skus.id }).from(skus).where(eq(skus.productId, productId));
  const skuIds = own.map(({ id }) => id);
  const fitted = await db().select().from(fitments).where(amongIds(fitments.skuId, skuIds));
  const superseded = await db()
    .select()
    .from(supersededNumbers)
    .where(amongIds(supersededNumbers.skuId, skuIds))
    .orderBy(supersededNumbers.key);
  const pumpIds = fitted.map(({ pumpId }) => pumpId);
  const pumps = await pumpsWhere(and(eq(products.onSale, true), amongIds(products.id, pumpIds)), viewer);

  return skuIds.map((skuId) => {
    const fits = new Set(fitted.filter((row) => row.skuId === skuId).map(({ pumpId }) => pumpId));
    return {
      skuId,
      pumps: pumps.filter((pump) => fits.has(pump.productId)),
      replaces: superseded.filter((row) => row.skuId === skuId).map(({ partNumber }) => partNumber),
    };
  });
}
