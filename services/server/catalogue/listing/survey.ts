// Counts each attribute's values in one list. Facets and columns are chosen from this.
import { FilterKey } from '../../../contract/catalogue/listing';
import { groupBy } from '../../platform/collections';
import type { Outcome } from './apply-filters';
import type { Attribute, AttributeCatalogue, AttributeValue } from './attributes';
import type { Unit } from './units';

/** Technical data often repeats in words which pumps a part fits. */
const FITS_KEY = 'fits';
const COMMON_SHARE = 1 / 3;
/** The rest may say "n/a" or "on request". */
const MIN_MEASURED_SHARE = 0.6;

export interface CountedValue {
  value: AttributeValue;
  /** As in `Outcome.unfiltered` and `Outcome.counts`. */
  unfiltered: number;
  count: number;
}

export interface Survey {
  attribute: Attribute;
  /** Those that the list has before any filter. */
  values: CountedValue[];
  /** The sums over the values. */
  unfiltered: number;
  count: number;
  /** The commonest unit, if most values are numbers that can be compared in it. */
  unit: Unit | undefined;
}

const totalOf = (values: CountedValue[], field: 'unfiltered' | 'count') =>
  values.reduce((sum, value) => sum + value[field], 0);

function commonUnit(values: CountedValue[]): Unit | undefined {
  const [commonest] = [...groupBy(values, ({ value }) => value.measure?.unit)]
    .flatMap(([unit, written]) => (unit ? { unit, products: totalOf(written, 'unfiltered') } : []))
    .toSorted((a, b) => b.products - a.products || a.unit.factor - b.unit.factor);
  const comparable = values.filter(
    ({ value }) => value.measure?.unit.dimension === commonest?.unit.dimension,
  );
  const share = totalOf(comparable, 'unfiltered') / totalOf(values, 'unfiltered');
  return share >= MIN_MEASURED_SHARE ? commonest?.unit : undefined;
}

const usualPlace = ({ attribute }: Survey) => Math.round(attribute.placeSum / attribute.uses);

/** What many of the products have comes first: options, and then technical data in the catalogue's own order. */
export function surveyAttributes(
  { unfiltered, counts }: Outcome,
  attributes: AttributeCatalogue,
  productCount: number,
): Survey[] {
  const present: CountedValue[] = [];
  for (const value of attributes.values) {
    const products = unfiltered[value.id];
    if (products) present.push({ value, unfiltered: products, count: counts[value.id] ?? 0 });
  }
  const byAttribute = groupBy(present, ({ value }) => value.attribute);
  const hasPumps = [...byAttribute.keys()].some(({ key }) => key === FilterKey.pump);
  const leftOut = [FilterKey.pump, FilterKey.stock, hasPumps && FITS_KEY];
  const reachOf = (survey: Survey) => Math.min(survey.unfiltered, productCount * COMMON_SHARE);

  return [...byAttribute]
    .filter(([{ key }]) => !leftOut.includes(key))
    .map(([attribute, values]) => ({
      attribute,
      values,
      unfiltered: totalOf(values, 'unfiltered'),
      count: totalOf(values, 'count'),
      unit: commonUnit(values),
    }))
    .toSorted(
      (a, b) =>
        reachOf(b) - reachOf(a) ||
        Number(b.attribute.isOption) - Number(a.attribute.isOption) ||
        usualPlace(a) - usualPlace(b) ||
        b.unfiltered - a.unfiltered ||
        a.attribute.key.localeCompare(b.attribute.key),
    );
}
