import { LOCALES } from '../../../../i18n/languages';
import type { Viewer } from '../../people/accounts/viewer';
import { chosenSort, type Sorting } from '../products/sorting';
import type { AttributeValue } from './attributes';
import type { IndexedVariant } from './segment';
import type { Survey } from './survey';

type Compare<Item> = (a: Item, b: Item) => number;

const COLLATORS = new Map(
  Object.entries(LOCALES).map(([language, locale]) => [
    language,
    new Intl.Collator(locale, { numeric: true }),
  ]),
);

/** Numbers by their size, whatever their unit, and then texts by the viewer's alphabet. */
export function valueOrder({ language, translate }: Viewer): Compare<AttributeValue> {
  const collator = COLLATORS.get(language) ?? new Intl.Collator();
  return (a, b) => {
    if (!a.measure && !b.measure) return collator.compare(translate(a.name), translate(b.name));
    if (!a.measure || !b.measure) return a.measure ? -1 : 1;
    return a.measure.low - b.measure.low || a.measure.high - b.measure.high;
  };
}

/** Variants that lack the attribute come last in both directions, and so do texts among numbers. */
function byAttribute({ values, unit }: Survey, direction: number, viewer: Viewer): Compare<IndexedVariant> {
  const compare = valueOrder(viewer);
  const ordered = values
    .map(({ value }) => value)
    .filter(({ measure }) => !unit || measure)
    .toSorted((a, b) => direction * compare(a, b));
  const places = new Map(ordered.map(({ id }, place) => [id, place]));
  const placeOf = ({ valueIds }: IndexedVariant) =>
    places.get(valueIds.find((id) => places.has(id)) ?? -1) ?? places.size;
  return (a, b) => placeOf(a) - placeOf(b);
}

interface OrderFacts {
  /** By sku id. */
  prices: ReadonlyMap<number, number> | undefined;
  ranks: ReadonlyMap<number, number> | undefined;
  /** The attribute to sort by. */
  column: Survey | undefined;
}

function firstOrder(
  sorting: Sorting & { descending?: number | undefined },
  facts: OrderFacts,
  viewer: Viewer,
): Compare<IndexedVariant> {
  const { prices, ranks, column } = facts;
  const sort = chosenSort(sorting, viewer);
  const sign = sort?.ascending ? 1 : -1;
  if (sort?.by === 'price')
    return (a, b) => sign * ((prices?.get(a.skuId) ?? 0) - (prices?.get(b.skuId) ?? 0));
  if (sort) return (a, b) => sign * (a.unitsSold - b.unitsSold);
  if (column) return byAttribute(column, sorting.descending ? -1 : 1, viewer);
  if (!ranks) return (a, b) => b.updatedAt - a.updatedAt;
  return (a, b) => (ranks.get(a.skuId) ?? 0) - (ranks.get(b.skuId) ?? 0) || b.unitsSold - a.unitsSold;
}

/** The same orders as those of `listProducts`. A product's variants stay together unless the sort separates them. */
export function listOrder(...query: Parameters<typeof firstOrder>): Compare<IndexedVariant> {
  const compare = firstOrder(...query);
  return (a, b) => compare(a, b) || b.productId - a.productId || a.position - b.position;
}

/** The first `count` items in this order. Most of a long list is rejected with one comparison, and never sorted. */
export function firstInOrder<Item>(items: Item[], count: number, compare: Compare<Item>): Item[] {
  let best: Item[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (last !== undefined && compare(item, last) > 0) continue;
    if (best.push(item) < 2 * count) continue;
    best = best.toSorted(compare).slice(0, count);
    last = best.at(-1);
  }
  return best.toSorted(compare).slice(0, count);
}
