// The variants of a run of products. Reading 100,000 scattered objects is several times slower than reading
// their numbers in a row, so what every request scans is also packed into columns.

export interface IndexedVariant {
  skuId: number;
  productId: number;
  shopId: number;
  /** 0 for none. */
  groupId: number;
  categoryId: number;
  unitsSold: number;
  updatedAt: number;
  isPump: boolean;
  /** Its place among the product's variants. */
  position: number;
  /** The `marketBit` of each market that has a price for it. */
  marketBits: number;
  /** The ids of its attribute values, which start with those of its `optionCount` options. */
  valueIds: number[];
  optionCount: number;
  listsPumps: boolean;
}

/** A mall has five markets, numbered from 1. */
export const marketBit = (marketId: number): number => 1 << marketId;

export type Segment = ReturnType<typeof packSegment>;

/** Row `n` of each column belongs to `variants[n]`. The variants of one product must be together, in their order. */
export function packSegment(variants: IndexedVariant[], moreValueIds: (variant: IndexedVariant) => number[]) {
  const column = (read: (variant: IndexedVariant) => number) => Int32Array.from(variants.map(read));
  const valueIds: number[] = [];
  return {
    variants,
    skuIds: column(({ skuId }) => skuId),
    productIds: column(({ productId }) => productId),
    shopIds: column(({ shopId }) => shopId),
    groupIds: column(({ groupId }) => groupId),
    categoryIds: column(({ categoryId }) => categoryId),
    marketBits: column(({ marketBits }) => marketBits),
    pumpFlags: column(({ isPump }) => Number(isPump)),
    /** A row's values run from the end of the previous row's to its own end. */
    valueEnds: column((variant) => valueIds.push(...variant.valueIds, ...moreValueIds(variant))),
    valueIds: Int32Array.from(valueIds),
  };
}
