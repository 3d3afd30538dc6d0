import { and, eq, exists, or, sql } from 'drizzle-orm';
import { translate } from '../../../../i18n/languages';
import { groupBy } from '../../platform/collections';
import { db } from '../../platform/context';
import { inIds, inIdsOf } from '../../platform/queries/conditions';
import { nested, subquery } from '../../platform/queries/nested';
import { prepared } from '../../platform/queries/prepared';
import { announceSnapshotLoad, cacheUntilChanged } from '../../platform/queries/snapshot';
import { fitments, pumpCurves, supersededNumbers } from '../../schema/catalogue/parts';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import { fitmentsWhere } from '../parts/fitting-parts';
import { findPartsByNumber } from '../parts/supersession';
import { leastQuantity } from '../unit-prices/load-offers';
import type { AttributeCatalogue } from './attributes';
import { marketBit, type IndexedVariant } from './segment';

const marketsOfSku = subquery
  .select({ id: skuPrices.marketId })
  .from(skuPrices)
  .where(eq(skuPrices.skuId, skus.id));
const pumpsOfSku = subquery.select({ id: fitments.pumpId }).from(fitments).where(eq(fitments.skuId, skus.id));
const hasParts = exists(subquery.select().from(fitments).where(eq(fitments.pumpId, products.id)));
const hasCurve = exists(subquery.select().from(pumpCurves).where(eq(pumpCurves.pumpId, products.id)));

/** A field that is added here must also be named in the triggers of the migration `product_revisions`. */
const selectProducts = prepared((q) =>
  q
    .select({
      id: products.id,
      shopId: products.shopId,
      groupId: products.shopGroupId,
      categoryId: products.categoryId,
      unitsSold: products.unitsSold,
      updatedAt: products.updatedAt,
      options: products.options,
      technicalData: products.technicalData,
      isPump: sql<boolean>`${or(hasCurve, hasParts)}`,
      skus: nested(
        subquery
          .select({
            id: skus.id,
            valueCodes: skus.valueCodes,
            isInStock: sql<boolean>`${skus.stock} >= ${leastQuantity}`,
            marketIds: sql<number[]>`array${marketsOfSku}`,
            pumpIds: sql<number[]>`array${pumpsOfSku}`,
          })
          .from(skus)
          .where(eq(skus.productId, products.id))
          .orderBy(skus.position, skus.id),
      ),
    })
    .from(products)
    .where(and(inIdsOf(products.id, 'ids'), eq(products.onSale, true))),
);

type ProductRow = Awaited<ReturnType<typeof selectProducts>>[number];

function variantsOf(product: ProductRow, attributes: AttributeCatalogue): IndexedVariant[] {
  const technical = product.technicalData
    .filter(({ name, value }) => translate(name, 'en') && translate(value, 'en'))
    .map(({ name, value }, place) => attributes.add(name, value, { isOption: false, place }));

  return product.skus.map(({ id, valueCodes, isInStock, marketIds, pumpIds }, position) => {
    const options = product.options.flatMap(({ name, values }, place) => {
      const chosen = values.find(({ code }) => valueCodes.includes(code));
      return chosen ? attributes.add(name, chosen.name, { isOption: true, place }) : [];
    });
    const values = [
      ...options,
      // "Material: chrome or rubber" in the technical data says less than the variant's own option.
      ...technical.filter(({ attribute }) => options.every((option) => option.attribute !== attribute)),
      ...pumpIds.map(attributes.fitsPump),
      ...(isInStock ? [attributes.inStock] : []),
    ];
    return {
      skuId: id,
      productId: product.id,
      shopId: product.shopId,
      groupId: product.groupId ?? 0,
      categoryId: product.categoryId,
      unitsSold: product.unitsSold,
      updatedAt: product.updatedAt.getTime(),
      isPump: product.isPump,
      position,
      marketBits: marketIds.reduce((bits, marketId) => bits | marketBit(marketId), 0),
      valueIds: values.map((value) => value.id),
      optionCount: options.length,
      listsPumps: pumpIds.length > 0,
    };
  });
}

/** The variants of those of these products that are on sale. Their attributes are added to `attributes`. */
export async function loadVariants(ids: number[], attributes: AttributeCatalogue): Promise<IndexedVariant[]> {
  announceSnapshotLoad([products]);
  return (await selectProducts({ ids })).flatMap((product) => variantsOf(product, attributes));
}

const cachedInheritance = cacheUntilChanged<Map<number, number[]>>([fitments, supersededNumbers, skus], 1);

/** By sku id, the pumps that a part fits because it supersedes one of their parts. */
export const inheritedPumps = () =>
  cachedInheritance('', async () => {
    const superseded = await db().select({ key: supersededNumbers.key }).from(supersededNumbers);
    const oldParts = await findPartsByNumber(superseded.map(({ key }) => key));
    const oldSkuIds = oldParts.map(({ skuId }) => skuId);
    const fitted = oldSkuIds.length > 0 ? await fitmentsWhere(inIds(fitments.skuId, oldSkuIds)) : [];
    const pairs = fitted.flatMap(({ pumpId, successors }) =>
      successors.map(({ skuId }) => ({ skuId, pumpId })),
    );
    const bySku = [...groupBy(pairs, ({ skuId }) => skuId)];
    return new Map(bySku.map(([skuId, fits]) => [skuId, fits.map(({ pumpId }) => pumpId)]));
  });
