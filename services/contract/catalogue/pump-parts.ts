// This is separate from `fitment.ts`, because a block's definition imports it and so every page loads it.
import type * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { salesUnitFields } from './sales-unit';
import { productFields } from '../shapes';
import { bool, decimal, int, list, object, text } from '../wire';

const pumpPart = object({
  ...productFields,
  /** Its number on the drawing, or 0. Variants of one product that share one are alternatives. */
  position: int,
  perPump: int,
  inWearKit: bool,
  /** Its options, such as the material. */
  values: list(text),
  leadTimeDays: int,
  ...salesUnitFields,
  /** Only for an installed pump: this is the variant that it has. */
  isFitted: bool,
  /** The number of the part that it stands in for, which is no longer sold. */
  replaces: text,
});
export type PumpPart = z.output<typeof pumpPart>;

/** The exploded view. `x` and `y` are in percent of its width and height. */
export const drawing = object({
  image: text,
  hotspots: list(object({ position: int, x: decimal, y: decimal })),
});

export const pumpParts = object({
  productName: text,
  drawing,
  /** Those on sale in the viewer's market, by position. */
  parts: list(pumpPart),
  /** The numbers of the wear kit's parts that are not on sale and have no replacement. */
  missingFromKit: list(text),
});
export type PumpParts = z.output<typeof pumpParts>;

/** Needs `Feature.spareParts`. */
export const getPumpParts = endpoint('GET', '/parts/getByPump', 'anyone', { productId: param.id }, pumpParts);
