import { and, eq } from 'drizzle-orm';
import { operatingPoint, type Duty } from '../../contract/pump-curve';
import { MAX_SELECTED_PUMPS } from '../../contract/pumps';
import type { Viewer } from '../accounts/viewer';
import { db } from '../context';
import { listingsOf, presentCard } from '../products/listings';
import { productsMatching } from '../products/product-filter';
import { isOfferedTo } from '../products/product-page';
import { products } from '../products/tables';
import { pumpCurves } from './tables';

/** The pumps on sale that cover a duty, the nearest to its best efficiency first. */
export async function pumpsFor(duty: Duty, classifyId: number | undefined, viewer: Viewer) {
  const curves = await db()
    .select({ pumpId: pumpCurves.pumpId, points: pumpCurves.points })
    .from(pumpCurves)
    .innerJoin(products, eq(products.id, pumpCurves.pumpId))
    .where(and(await productsMatching({ classifyId }), isOfferedTo(viewer)));

  const ranked = curves
    .flatMap(({ pumpId, points }) => {
      const point = operatingPoint(points, duty);
      return point ? { pumpId, points, offBest: Math.abs(1 - point.ofBestFlow) } : [];
    })
    .toSorted((a, b) => a.offBest - b.offBest || a.pumpId - b.pumpId)
    .slice(0, MAX_SELECTED_PUMPS);
  const curveOf = new Map(ranked.map(({ pumpId, points }) => [pumpId, points]));

  const listings = await listingsOf([...curveOf.keys()], viewer);
  return listings.map((listing) => ({
    ...presentCard(listing, viewer),
    curve: curveOf.get(listing.product.id),
  }));
}
