// A listing's sort, price range and page live in the URL, so that they survive a reload and can be shared.
import { usePage } from '../../../blocks/kit/ui/pagination';
import { useSeesPrices } from '../../../blocks/kit/commerce/price';
import { useQuery } from '../../../services/client';
import { SortOrder } from '../../../services/contract/lists';

/** This size fills whole rows of two, three, four or six cards. */
export const LISTING_PAGE_SIZE = 24;
const MAX_PRICE_BOUND = 1e12;

const SORT_PARAMS = {
  default: {},
  priceUp: { type: SortOrder.ascending },
  priceDown: { type: SortOrder.descending },
  sales: { volume: SortOrder.descending },
} as const;

export type Sort = keyof typeof SORT_PARAMS;

export function useSort(): [Sort, (sort: Sort) => void] {
  const query = useQuery();
  const offered: Sort[] = useSeesPrices() ? ['priceUp', 'priceDown', 'sales'] : ['sales'];
  return [
    offered.find((sort) => sort === query.text('sort')) ?? 'default',
    (sort) => query.set({ sort: sort === 'default' ? undefined : sort, page: undefined }),
  ];
}

interface ColumnSort {
  /** The key of an attribute. */
  key: string;
  isDescending: boolean;
}

/** A table's sort by one of its columns, as `sort=up:weight`. It takes the place of any other sort. */
export function useColumnSort(): [ColumnSort | undefined, (sort: ColumnSort) => void] {
  const query = useQuery();
  const [, direction, key] = /^(up|down):(.+)$/.exec(query.text('sort') ?? '') ?? [];
  return [
    key ? { key, isDescending: direction === 'down' } : undefined,
    (sort) => query.set({ sort: `${sort.isDescending ? 'down' : 'up'}:${sort.key}`, page: undefined }),
  ];
}

export interface PriceRange {
  minMoney?: number;
  maxMoney?: number;
}

export const isPriceBound = (amount: number): boolean => amount >= 0 && amount <= MAX_PRICE_BOUND;

export function usePriceRange(): [PriceRange, (range: PriceRange) => void] {
  const query = useQuery();
  const seesPrices = useSeesPrices();
  function bound(name: keyof PriceRange) {
    const amount = query.number(name);
    return seesPrices && amount !== undefined && isPriceBound(amount) ? amount : undefined;
  }
  return [
    { minMoney: bound('minMoney'), maxMoney: bound('maxMoney') },
    ({ minMoney, maxMoney }) => query.set({ minMoney, maxMoney, page: undefined }),
  ];
}

export interface ListingParams extends PriceRange {
  type?: number;
  volume?: number;
  page: number;
  pageSize: number;
}

/** Returns the sort, price range and page from the URL, as parameters for the call that fills a `ProductListing`. */
export function useListingParams(): ListingParams {
  const [sort] = useSort();
  const [range] = usePriceRange();
  return { ...SORT_PARAMS[sort], ...range, page: usePage(), pageSize: LISTING_PAGE_SIZE };
}
