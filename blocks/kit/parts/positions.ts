import { mostOrderable, supplyOf } from '../../../services/contract/catalogue/availability';
import type { PumpPart } from '../../../services/contract/catalogue/pump-parts';
import { roundUpToOrderable } from '../../../services/contract/catalogue/sales-unit';

/** A row of the parts table: a part at its place in the pump, in any of its materials. */
export interface Position {
  key: string;
  /** On the drawing; 0 if it is not drawn. */
  number: number;
  alternatives: PumpPart[];
  /** The variant that is currently shown. */
  part: PumpPart;
  inWearKit: boolean;
  /** What all the buyer's pumps take together, and that in whole packs and at least the minimum. */
  needed: number;
  quantity: number;
  /** The installed pump that the needed units are for, if the list is one's. */
  pumpTag: string | undefined;
  available: boolean;
}

/** Sku ids by the key of their position. */
export type Choices = Readonly<Record<string, number>>;

/** Only variants of one product are alternatives: a bolt and its nut may share a position. */
const keyOf = ({ position, productId }: PumpPart) => `${position}-${productId}`;

/** Groups parts by position. Each shows the buyer's choice, else the fitted variant, the wear kit's or an available one. */
export function positionsOf(
  parts: readonly PumpPart[],
  choices: Choices,
  pumps: number,
  pumpTag?: string,
): Position[] {
  const quantityOf = (part: PumpPart) => roundUpToOrderable(part, part.perPump * pumps);
  const isAvailable = (part: PumpPart) => mostOrderable(supplyOf(part)) >= quantityOf(part);
  const grouped = new Map<string, [PumpPart, ...PumpPart[]]>();
  for (const part of parts) {
    const group = grouped.get(keyOf(part));
    if (group) group.push(part);
    else grouped.set(keyOf(part), [part]);
  }

  return [...grouped].map(([key, alternatives]) => {
    const ofKit = alternatives.find(({ inWearKit }) => inWearKit);
    const part =
      alternatives.find(({ skuId }) => skuId === choices[key]) ??
      alternatives.find(({ isFitted }) => isFitted) ??
      ofKit ??
      alternatives.find(isAvailable) ??
      alternatives[0];
    return {
      key,
      number: part.position,
      alternatives,
      part,
      inWearKit: ofKit !== undefined,
      needed: part.perPump * pumps,
      quantity: quantityOf(part),
      pumpTag,
      available: isAvailable(part),
    };
  });
}
