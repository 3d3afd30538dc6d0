// How a part is sold: what one unit is, the least that a line may have, and the size of a pack.
import { int, text } from '../wire';

/** The empty code stands for pieces. */
export const UNIT_CODES = [
  '',
  'set',
  'pair',
  'box',
  'bag',
  'drum',
  'roll',
  'metre',
  'foot',
  'kilogram',
  'litre',
] as const;
export type UnitCode = (typeof UNIT_CODES)[number];

/** `unit` is a short name in the viewer's language, and empty for pieces. Other servers leave the numbers at 0. */
export const salesUnitFields = { unit: text, minNumber: int, packSize: int };

/** Both count units, as prices and stock do. */
export interface QuantityRule {
  minNumber: number;
  packSize: number;
}

/** The smallest quantity from `wanted` up that reaches the minimum and fills whole packs. */
export function roundUpToOrderable({ minNumber, packSize }: QuantityRule, wanted: number): number {
  const step = packSize || 1;
  return Math.ceil(Math.max(wanted, minNumber) / step) * step;
}

export const leastOrderable = (rule: QuantityRule): number => roundUpToOrderable(rule, 1);

/** The largest orderable quantity up to `most`, or 0 if there is none. */
export function roundDownToOrderable({ minNumber, packSize }: QuantityRule, most: number): number {
  const whole = most - (most % (packSize || 1));
  return whole >= minNumber ? whole : 0;
}

/** The props that make a `QuantityInput` keep to the rule. */
export const quantityLimits = (rule: QuantityRule) => ({
  min: leastOrderable(rule),
  step: rule.packSize || 1,
});
