// Products side by side. Needs `Feature.comparison`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import * as param from '../params';
import { taxLine } from '../trade/tax';
import { decimal, int, list, object, text } from '../wire';
import { replacement } from './fitment';
import { listedVariantFields } from './listed-variant';
import { curve } from './pumps';

export const MAX_COMPARED = 4;

const facts = list(object({ name: text, value: text }));

const comparedProduct = object({
  ...listedVariantFields,
  /** Whether the price includes a tax. Its `amount` is 0. */
  tax: taxLine,
  /** 1 on sale, 0 delisted. */
  shelveState: int,
  /** 1 when it has no price in the viewer's market. */
  ifUnavailable: int,
  /** Kilograms. */
  weight: decimal,
  /** This variant's value of each option. */
  options: facts,
  technicalData: facts,
  curve,
  /** The names of the pumps on sale that it fits. */
  fits: list(text),
  replacedBy: replacement,
});
export type ComparedProduct = z.output<typeof comparedProduct>;

/** The variants in the order given, without those that do not exist. Only `ifFitment` fills `fits` and `replacedBy`. */
export const getComparison = endpoint(
  'GET',
  '/product/compare',
  'anyone',
  { skuIds: param.ids.check(z.maxLength(MAX_COMPARED)), ifFitment: param.optional(param.flag) },
  list(comparedProduct),
);
