import { and, eq } from 'drizzle-orm';
import type { PumpParts } from '../../../contract/catalogue/pump-parts';
import type { Viewer } from '../../people/accounts/viewer';
import { inIds } from '../../platform/queries/conditions';
import { groupBy, uniqueBy } from '../../platform/collections';
import { db } from '../../platform/context';
import type { Draft } from '../../platform/http/draft';
import { listingsWhere, presentCard, type Listing } from '../products/listings';
import { products, skus } from '../../schema/catalogue/products';
import { candidatesOf, fitmentsWhere, type Fitment } from '../parts/fitting-parts';
import { fitments, pumpDrawings } from '../../schema/catalogue/parts';
import { optionValuesOf } from '../products/option-values';
import { presentSalesUnit } from '../products/sales-unit';
import { withFittedVariants, type PumpFitment } from './fitted-variants';

/** A line of the parts list: what the pump needs, and the part that is sold for it. */
interface Line {
  fitment: PumpFitment;
  listing: Listing;
}

/**
 * A successor may be listed for the pump and also replace an old part. It gets only one line. A line in the
 * wear kit is preferred, then a fitted one, then one on the drawing, then the successor's own.
 */
function oneLinePerPart(lines: Line[]): Line[] {
  const weight = ({ fitment, listing }: Line) =>
    8 * Number(fitment.inWearKit) +
    4 * Number(fitment.isFitted) +
    2 * Number(fitment.position > 0) +
    Number(fitment.skuId === listing.sku.id);
  const kept = new Set(
    uniqueBy(
      lines.toSorted((a, b) => weight(b) - weight(a)),
      ({ listing }) => listing.sku.id,
    ),
  );
  return lines.filter((line) => kept.has(line));
}

/** A kit takes a part or its successor, never both. In a loop, where each supersedes the other, the first stays. */
function wearKitOf(lines: Line[]): Set<Line> {
  const kit = new Set(lines.filter(({ fitment }) => fitment.inWearKit));
  for (const line of [...kit].toReversed()) {
    const supersedesIt = (other: Line) =>
      other !== line && line.fitment.successors.some(({ skuId }) => skuId === other.listing.sku.id);
    if ([...kit].some(supersedesIt)) kit.delete(line);
  }
  return kit;
}

/**
 * Loads the parts of these models in a fixed number of queries. The result gives one model's list, for a pump that
 * has the given variants.
 */
export async function loadPartsLists(pumpIds: number[], viewer: Viewer) {
  const all = await fitmentsWhere(inIds(fitments.pumpId, pumpIds));
  const skuIds = all.flatMap(candidatesOf).map(({ skuId }) => skuId);
  const isOnSale = and(eq(products.onSale, true), inIds(skus.id, skuIds));
  const listings = all.length > 0 ? await listingsWhere(isOnSale, viewer) : [];
  const onSale = new Map(listings.filter(({ offer }) => offer).map((listing) => [listing.sku.id, listing]));
  const soldFor = (fitment: Fitment) =>
    candidatesOf(fitment).flatMap(({ skuId }) => onSale.get(skuId) ?? [])[0];
  const byModel = groupBy(all, ({ pumpId }) => pumpId);

  return (pumpId: number, fittedSkuIds: readonly number[]) => {
    const ofModel = withFittedVariants(byModel.get(pumpId) ?? [], fittedSkuIds);
    const lines = oneLinePerPart(
      ofModel.flatMap((fitment) => {
        const listing = soldFor(fitment);
        return listing ? { fitment, listing } : [];
      }),
    );
    const missing = ofModel.filter((fitment) => fitment.inWearKit && !soldFor(fitment));
    return {
      ofModel,
      lines,
      kit: wearKitOf(lines),
      missingFromKit: missing.map(({ partNumber }) => partNumber),
    };
  };
}

/** Returns null for an unknown product. A delisted pump keeps its parts list, since it is still in service. */
export async function pumpParts(
  pumpId: number,
  viewer: Viewer,
  fittedSkuIds: readonly number[] = [],
): Promise<Draft<PumpParts> | null> {
  const [pump] = await db()
    .select({ name: products.name, drawing: pumpDrawings })
    .from(products)
    .leftJoin(pumpDrawings, eq(pumpDrawings.pumpId, products.id))
    .where(eq(products.id, pumpId));
  if (!pump) return null;

  const { ofModel, lines, kit, missingFromKit } = (await loadPartsLists([pumpId], viewer))(
    pumpId,
    fittedSkuIds,
  );
  if (ofModel.length === 0) return { productName: viewer.translate(pump.name) };
  const productIds = lines.map(({ listing }) => listing.product.id);
  const options = await db()
    .select({ id: products.id, options: products.options })
    .from(products)
    .where(inIds(products.id, productIds));
  const optionsOf = new Map(options.map((product) => [product.id, product.options]));

  return {
    productName: viewer.translate(pump.name),
    drawing: pump.drawing,
    parts: lines.map((line) => {
      const { fitment, listing } = line;
      return {
        ...presentCard(listing, viewer),
        ...presentSalesUnit(listing.sku, viewer),
        isFitted: fitment.isFitted,
        position: fitment.position,
        perPump: fitment.quantity,
        inWearKit: kit.has(line),
        values: optionValuesOf({ options: optionsOf.get(listing.product.id) ?? [] }, listing.sku).map(
          viewer.translate,
        ),
        leadTimeDays: listing.sku.leadTimeDays,
        replaces: fitment.skuId === listing.sku.id ? '' : fitment.partNumber,
      };
    }),
    missingFromKit,
  };
}
