import { and, eq } from 'drizzle-orm';
import type { PumpParts } from '../../contract/pump-parts';
import type { Viewer } from '../accounts/viewer';
import { optionValuesOf } from '../checkout/line-snapshot';
import { db } from '../context';
import type { Draft } from '../http/route';
import { listingsWhere, presentCard } from '../products/listings';
import { products, skus } from '../products/tables';
import { skuFits } from './conditions';
import { fitments, pumpDrawings } from './tables';

/** Null for an unknown product. A delisted pump keeps its parts list, since it is still in service. */
export async function pumpParts(pumpId: number, viewer: Viewer): Promise<Draft<PumpParts> | null> {
  const [pump] = await db()
    .select({ name: products.name, drawing: pumpDrawings })
    .from(products)
    .leftJoin(pumpDrawings, eq(pumpDrawings.pumpId, products.id))
    .where(eq(products.id, pumpId));
  if (!pump) return null;

  const fitted = await db()
    .select({ fitment: fitments, options: products.options })
    .from(fitments)
    .innerJoin(skus, eq(skus.id, fitments.skuId))
    .innerJoin(products, eq(products.id, skus.productId))
    .where(eq(fitments.pumpId, pumpId))
    .orderBy(eq(fitments.position, 0), fitments.position, products.id, skus.position, skus.id);
  if (fitted.length === 0) return { productName: viewer.read(pump.name) };
  const listings = await listingsWhere(and(eq(products.onSale, true), skuFits(pumpId)), viewer);
  const listingOf = new Map(listings.map((listing) => [listing.sku.id, listing]));

  const parts = fitted.flatMap(({ fitment: { skuId, position, quantity, inWearKit }, options }) => {
    const listing = listingOf.get(skuId);
    if (!listing?.offer) return [];
    return {
      ...presentCard(listing, viewer),
      position,
      perPump: quantity,
      inWearKit,
      values: optionValuesOf({ options }, listing.sku).map(viewer.read),
      leadTimeDays: listing.sku.leadTimeDays,
    };
  });
  return { productName: viewer.read(pump.name), drawing: pump.drawing, parts };
}
