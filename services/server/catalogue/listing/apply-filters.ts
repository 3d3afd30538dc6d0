// One pass over a list's variants finds those that pass, and counts the values for every filter.
import type { Choice, Range } from '../../../contract/catalogue/listing';
import type { AttributeCatalogue, AttributeValue } from './attributes';
import type { Scope } from './scope';
import type { IndexedVariant, Segment } from './segment';
import { findUnit, toBaseUnit } from './units';

const MAX_REMEDIES = 4;

/** A variant passes with any of the `values`, or if it passes the `test`. */
export interface Filter {
  key: string;
  values: AttributeValue[];
  test?: (skuId: number) => boolean;
}

/** A value that is itself a range, such as a pump's flow, passes if any part of it is in the range. */
function isIn({ min = -Infinity, max = Infinity, unit: symbol = '' }: Range) {
  const unit = findUnit(symbol);
  if (!unit || min > max) return () => false;
  const [from, to] = [toBaseUnit(min, unit), toBaseUnit(max, unit)];
  return ({ measure }: AttributeValue) =>
    measure?.unit.dimension === unit.dimension && measure.high >= from && measure.low <= to;
}

/** Nothing passes a filter by an unknown attribute, value or unit, so the list names it as the one to remove. */
export function attributeFilter(key: string, choice: Choice, attributes: AttributeCatalogue): Filter {
  const known = attributes.find(key)?.values ?? new Map<string, AttributeValue>();
  const values = Array.isArray(choice)
    ? choice.flatMap((valueKey) => known.get(valueKey) ?? [])
    : [...known.values()].filter(isIn(choice));
  return { key, values };
}

/** Counts items by value id. An item is a variant or a product, and counts once however often it is added in a row. */
class Tally {
  readonly counts: Int32Array;
  private readonly lastItems: Int32Array;

  constructor(size: number) {
    this.counts = new Int32Array(size);
    this.lastItems = new Int32Array(size);
  }

  add(valueId: number, itemId: number): void {
    if (this.lastItems[valueId] === itemId) return;
    this.lastItems[valueId] = itemId;
    this.counts[valueId] = (this.counts[valueId] ?? 0) + 1;
  }
}

export interface Outcome {
  /** The variants that pass. When products are listed, only the first of each. */
  items: IndexedVariant[];
  productCount: number;
  /** By value id: the products that have the value before any filter. */
  unfiltered: Int32Array;
  /** By value id: the items that have the value and pass every filter but that of its own attribute. */
  counts: Int32Array;
  remedies: { keys: string[]; count: number }[];
}

const startOf = (valueEnds: Int32Array, row: number) => (row > 0 ? (valueEnds[row - 1] ?? 0) : 0);

/** Each filter is one bit of a number. `missedBy` gives the bits of the filters that a variant does not pass. */
function compile(filters: Filter[], attributes: AttributeCatalogue) {
  const passedBits = new Int32Array(attributes.values.length);
  const ownBits = new Int32Array(attributes.values.length);
  for (const [place, { key, values }] of filters.entries()) {
    for (const { id } of values) passedBits[id] = (passedBits[id] ?? 0) | (1 << place);
    for (const { id } of attributes.find(key)?.values.values() ?? []) ownBits[id] = 1 << place;
  }
  const tests = filters.flatMap(({ test }, place) => (test ? { test, bit: 1 << place } : []));
  const allBits = (1 << filters.length) - 1;

  function missedBy({ valueEnds, valueIds, skuIds }: Segment, row: number): number {
    let passed = 0;
    for (let at = startOf(valueEnds, row); at < (valueEnds[row] ?? 0); at++)
      passed |= passedBits[valueIds[at] ?? 0] ?? 0;
    for (const { test, bit } of tests) if (test(skuIds[row] ?? 0)) passed |= bit;
    return allBits & ~passed;
  }
  return { missedBy, ownBits };
}

/** Removing exactly the filters that a variant misses brings it back, so the smallest such sets are the remedies. */
function remediesFor(filters: Filter[], misses: { bits: number; itemId: number }[]): Outcome['remedies'] {
  const itemsByBits = new Map<number, Set<number>>();
  for (const { bits, itemId } of misses)
    itemsByBits.set(bits, (itemsByBits.get(bits) ?? new Set()).add(itemId));
  const remedies = [...itemsByBits]
    .map(([bits, items]) => ({
      keys: filters.filter((_, place) => bits & (1 << place)).map(({ key }) => key),
      count: items.size,
    }))
    .toSorted((a, b) => a.keys.length - b.keys.length || b.count - a.count);
  return remedies.filter(({ keys }) => keys.length === remedies[0]?.keys.length).slice(0, MAX_REMEDIES);
}

export function applyFilters(
  { parts }: Scope,
  filters: Filter[],
  attributes: AttributeCatalogue,
  listed: 'variants' | 'products',
): Outcome {
  const { missedBy, ownBits } = compile(filters, attributes);
  const [unfiltered, tally] = [new Tally(ownBits.length), new Tally(ownBits.length)];
  const itemIdsOf = (segment: Segment) => (listed === 'variants' ? segment.skuIds : segment.productIds);
  const items: IndexedVariant[] = [];
  let productCount = 0;
  let lastProductId = 0;

  for (const { segment, rows } of parts) {
    const { productIds, valueEnds, valueIds, variants } = segment;
    const itemIds = itemIdsOf(segment);
    for (const row of rows) {
      const productId = productIds[row] ?? 0;
      const missed = missedBy(segment, row);
      for (let at = startOf(valueEnds, row); at < (valueEnds[row] ?? 0); at++) {
        const id = valueIds[at] ?? 0;
        unfiltered.add(id, productId);
        if (missed === 0 || missed === ownBits[id]) tally.add(id, itemIds[row] ?? 0);
      }
      const variant = missed === 0 && variants[row];
      if (!variant) continue;
      if (productId !== lastProductId) productCount += 1;
      if (productId !== lastProductId || listed === 'variants') items.push(variant);
      lastProductId = productId;
    }
  }

  const misses = (items.length > 0 ? [] : parts).flatMap(({ segment, rows }) =>
    rows.map((row) => ({ bits: missedBy(segment, row), itemId: itemIdsOf(segment)[row] ?? 0 })),
  );
  return {
    items,
    productCount,
    unfiltered: unfiltered.counts,
    counts: tally.counts,
    remedies: remediesFor(filters, misses),
  };
}
