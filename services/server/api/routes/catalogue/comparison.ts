import { eq } from 'drizzle-orm';
import { getComparison } from '../../../../contract/catalogue/comparison';
import { presentVariant } from '../../../catalogue/listing/present-variant';
import { fitmentOfParts } from '../../../catalogue/parts/fitment';
import { listingsOfSkus } from '../../../catalogue/products/listings';
import { presentTaxTerms } from '../../../catalogue/tax/terms';
import { db } from '../../../platform/context';
import { inIds } from '../../../platform/queries/conditions';
import { pumpCurves } from '../../../schema/catalogue/parts';
import { products, skus } from '../../../schema/catalogue/products';
import { route } from '../../routing/route';

export const comparisonRoutes = [
  route(getComparison, async ({ params: { skuIds, ifFitment }, viewer }) => {
    const { translate } = viewer;
    const listings = await listingsOfSkus(skuIds, viewer);
    const details = await db()
      .select({
        skuId: skus.id,
        options: products.options,
        technicalData: products.technicalData,
        curve: pumpCurves.points,
      })
      .from(skus)
      .innerJoin(products, eq(products.id, skus.productId))
      .leftJoin(pumpCurves, eq(pumpCurves.pumpId, products.id))
      .where(inIds(skus.id, skuIds));
    const fitments = ifFitment ? await fitmentOfParts(inIds(skus.id, skuIds), viewer) : [];
    const tax = await presentTaxTerms(viewer);

    return [...new Set(skuIds)].flatMap((id) => {
      const [listing, detail] = [listings.get(id), details.find(({ skuId }) => skuId === id)];
      if (!listing || !detail) return [];
      const { sku } = listing;
      const fitment = fitments.find(({ skuId }) => skuId === id);
      return {
        ...presentVariant(listing, viewer),
        tax,
        shelveState: Number(listing.product.onSale),
        ifUnavailable: Number(!listing.offer),
        weight: sku.weightGrams / 1000,
        options: detail.options.flatMap(({ name, values }) => {
          const chosen = values.find(({ code }) => sku.valueCodes.includes(code));
          return chosen ? { name: translate(name), value: translate(chosen.name) } : [];
        }),
        technicalData: detail.technicalData.map(({ name, value }) => ({
          name: translate(name),
          value: translate(value),
        })),
        curve: detail.curve ?? [],
        fits: fitment?.pumps.map(({ productName }) => productName),
        replacedBy: fitment?.replacedBy,
      };
    });
  }),
];
