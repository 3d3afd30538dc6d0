// A variant as a table's row, a card or a comparison shows it, with all that is needed to order it from there.
import type * as z from 'zod/mini';
import { productFields } from '../shapes';
import { int, list, object, price } from '../wire';
import { salesUnitFields } from './sales-unit';

export const listedVariantFields = {
  ...productFields,
  ...salesUnitFields,
  leadTimeDays: int,
  /** The unit price from each orderable quantity up, where the company's contract lowers it. Smallest first. */
  breaks: list(object({ number: int, price })),
};

export type ListedVariant = z.output<z.ZodMiniObject<typeof listedVariantFields>>;
