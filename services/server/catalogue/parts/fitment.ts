import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Viewer } from '../../people/accounts/viewer';
import { inIds } from '../../platform/queries/conditions';
import { categories } from '../../schema/catalogue/categories';
import { db } from '../../platform/context';
import { products, skus } from '../../schema/catalogue/products';
import { candidatesOf, fitmentsWhere } from './fitting-parts';
import { loadReplacements } from './replacement';
import { loadPredecessors, loadSuccessors, partsWhere } from './supersession';
import { fitments } from '../../schema/catalogue/parts';

export async function pumpsWhere(where: SQL | undefined, { translate }: Viewer) {
  const rows = await db()
    .select({ productId: products.id, shopId: products.shopId, name: products.name, range: categories.name })
    .from(products)
    .innerJoin(categories, eq(categories.id, products.categoryId))
    .where(where)
    .orderBy(categories.id, products.id);
  return rows.map(({ productId, shopId, name, range }) => ({
    productId,
    shopId,
    productName: translate(name),
    classifyName: translate(range),
  }));
}

export const pumpModels = (viewer: Viewer) =>
  pumpsWhere(inArray(products.id, db().select({ id: fitments.pumpId }).from(fitments)), viewer);

/** For each sku that `where` selects: the pumps on sale that it fits, the numbers that lead to it, and its replacement. */
export async function fitmentOfParts(where: SQL, viewer: Viewer) {
  const own = await partsWhere(where);
  const predecessors = await loadPredecessors(own.map(({ skuId }) => skuId));
  const successorsOf = await loadSuccessors(predecessors.oldNumbers);
  const replacementOf = await loadReplacements(
    own.map(({ partNumber }) => partNumber),
    viewer,
  );

  const skuIds = [...own, ...predecessors.parts].map(({ skuId }) => skuId);
  const fitted = await fitmentsWhere(inIds(fitments.skuId, skuIds));
  const pumpIds = fitted.map(({ pumpId }) => pumpId);
  const pumps = await pumpsWhere(and(eq(products.onSale, true), inIds(products.id, pumpIds)), viewer);

  return own.map(({ skuId, partNumber }) => {
    const isThis = (part: { skuId: number }) => part.skuId === skuId;
    const fits = new Set(fitted.filter((row) => candidatesOf(row).some(isThis)).map(({ pumpId }) => pumpId));
    return {
      skuId,
      pumps: pumps.filter((pump) => fits.has(pump.productId)),
      replaces: predecessors.oldNumbers.filter((oldNumber) => successorsOf(oldNumber).some(isThis)),
      replacedBy: replacementOf(partNumber),
    };
  });
}

export const fitmentOf = (productId: number, viewer: Viewer) =>
  fitmentOfParts(eq(skus.productId, productId), viewer);
