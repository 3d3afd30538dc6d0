// A list of products as a table or a grid, with its filters and their counts. It needs `Feature.listingFilters`.
import * as z from 'zod/mini';
import { endpoint } from '../endpoint';
import { LISTING_PATH } from '../first-call-paths';
import * as param from '../params';
import { taxLine } from '../trade/tax';
import { bool, decimal, int, list, object, text } from '../wire';
import { listedVariantFields } from './listed-variant';
import { keyword, priceRange } from './search';

export const LIST_LAYOUTS = ['table', 'grid'] as const;
export type ListLayout = (typeof LIST_LAYOUTS)[number];

const MAX_FILTERS = 20;
const MAX_FILTER_LENGTH = 2000;

/** The keys of the filters that are no attributes. An attribute's key is in lower case, so it is none of these. */
export const FilterKey = { pump: 'fitsPump', stock: 'inStock', price: 'priceRange' } as const;

const range = z.strictObject({
  min: z.optional(z.number()),
  max: z.optional(z.number()),
  /** Left out for plain numbers. */
  unit: z.optional(z.string()),
});
export type Range = z.output<typeof range>;

/** By an attribute's key: the keys of its values, any of which will do, or a range. `z.record` would add to the first load. */
const attributeFilters = z
  .catchall(z.object({}), z.union([z.array(z.string()).check(z.minLength(1)), range]))
  .check(param.holds((filters) => Object.keys(filters).length <= MAX_FILTERS));

export type Choice = string[] | Range;
export type Choices = ReadonlyMap<string, Choice>;

/** Undefined for text that is not JSON of that shape, or is too long. */
export function readChoices(json = '{}'): Choices | undefined {
  try {
    if (json.length > MAX_FILTER_LENGTH) return undefined;
    return new Map(Object.entries(attributeFilters.parse(JSON.parse(json))));
  } catch {
    return undefined;
  }
}

const facet = object({
  /** The same in every language, as the keys of the values are. */
  key: text,
  name: text,
  isRange: bool,
  /** A count is what the list would hold with this value alone chosen here, and the other filters as they are. */
  values: list(object({ key: text, name: text, count: int })),
  /** How many rarer values are left out. */
  omitted: int,
  /** For a range: how many items the other filters leave with a number, and their least and greatest in `unit`. */
  count: int,
  min: decimal,
  max: decimal,
  unit: text,
  unitName: text,
});
export type Facet = z.output<typeof facet>;

const item = object({
  ...listedVariantFields,
  /** One text for each of the `columns`. */
  cells: list(text),
  /** The values of the variant's options that have no column. */
  otherOptions: list(text),
});
export type ListingItem = z.output<typeof item>;

const listing = object({
  isTable: bool,
  /** Like every count here: variants in a table, and products in a grid. */
  total: int,
  productCount: int,
  pageSize: int,
  list: list(item),
  columns: list(object({ key: text, name: text, isNumber: bool })),
  facets: list(facet),
  pumps: list(object({ productId: int, productName: text, classifyName: text, count: int })),
  inStockCount: int,
  /** Whether the prices include a tax. Its `amount` is 0. */
  tax: taxLine,
  /** When the filters leave nothing: the smallest sets of them to remove, by key, and what the list then holds. */
  remedies: list(object({ keys: list(text), count: int })),
});
export type Listing = z.output<typeof listing>;

/** All filters must hold for one and the same variant. In a grid, a product shows its first variant that passes. */
export const getListing = endpoint(
  'GET',
  LISTING_PATH,
  'anyone',
  {
    classifyId: param.optionalId,
    shopId: param.optionalId,
    groupId: param.optionalId,
    search: keyword,
    /** Without it, a list that is mostly pumps is a grid, and any other a table. */
    view: param.optional(z.literal(LIST_LAYOUTS)),
    pumpId: param.optionalId,
    inStock: param.optional(param.flag),
    /** JSON: `{"material":["natural rubber"],"outside diameter":{"min":300,"unit":"mm"}}`. */
    filter: param.optional(
      param.text(MAX_FILTER_LENGTH).check(param.holds((json) => readChoices(json) !== undefined)),
    ),
    ...priceRange,
    ...param.sorted,
    /** An attribute's key. `type` and `volume` outrank it. */
    sortBy: param.optional(param.text(MAX_FILTER_LENGTH)),
    descending: param.optional(param.flag),
    ...param.paged,
  },
  listing,
);
