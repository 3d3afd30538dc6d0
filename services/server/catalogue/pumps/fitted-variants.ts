// An installed pump has one variant of each of its model's parts, which need not be the one in the model's wear kit.
import { candidatesOf, type Fitment } from '../parts/fitting-parts';

/** The variants of one product at one position are alternatives, and share this key. */
export const placeOf = ({ position, productId }: Fitment): string => `${position}-${productId}`;

/** Finds the fitment that lists this sku, or else one that the sku supersedes. */
export const fitmentOfSku = (ofModel: Fitment[], skuId: number): Fitment | undefined =>
  ofModel.find((fitment) => fitment.skuId === skuId) ??
  ofModel.find((fitment) => candidatesOf(fitment).some((part) => part.skuId === skuId));

export type PumpFitment = Fitment & { isFitted: boolean };

/** Marks the fitted variants, and gives each the place in the wear kit that one of its alternatives has. */
export function withFittedVariants(ofModel: Fitment[], fittedSkuIds: readonly number[]): PumpFitment[] {
  const fitted = new Set(fittedSkuIds.flatMap((skuId) => fitmentOfSku(ofModel, skuId) ?? []));
  const chosenPlaces = new Set([...fitted].map(placeOf));
  const kitPlaces = new Set(ofModel.filter(({ inWearKit }) => inWearKit).map(placeOf));
  return ofModel.map((fitment) => {
    const [place, isFitted] = [placeOf(fitment), fitted.has(fitment)];
    const inWearKit = chosenPlaces.has(place) ? isFitted && kitPlaces.has(place) : fitment.inWearKit;
    return { ...fitment, isFitted, inWearKit };
  });
}
