import { use } from 'react';
import { Prerendering } from '../../../engine/render/prerendering';
import { useApi, useCapabilities, useQuery, type ApiState } from '../../../services/client';
import {
  getListing,
  LIST_LAYOUTS,
  readChoices,
  type Listing,
} from '../../../services/contract/catalogue/listing';
import { request, type ParamsOf } from '../../../services/contract/endpoint';
import { Feature } from '../../../services/contract/site/capabilities';
import { useColumnSort, useListingParams } from '../listing/use-listing';
import { rememberedLayout } from './remembered-layout';

/** These stay when the buyer goes on to a neighbouring category. */
const KEPT_IN_QUERY = ['view', 'pumpId', 'inStock', 'filter'];

export const layoutNamed = (name: string | undefined) => LIST_LAYOUTS.find((layout) => layout === name);

/** Undefined until the server's capabilities are known. A public page has no script, and keeps the plain grid. */
export function useHasFilters(): boolean | undefined {
  const capabilities = useCapabilities();
  return use(Prerendering) ? false : capabilities?.includes(Feature.listingFilters);
}

/** The current filters, to append to the address of another list. */
export function useKeptFilters(): string {
  const query = useQuery();
  const pairOf = (name: string, value = query.text(name)) =>
    value ? `&${name}=${encodeURIComponent(value)}` : '';
  return KEPT_IN_QUERY.map((name) => pairOf(name)).join('');
}

export interface FilteredListState extends Pick<ApiState<Listing>, 'data' | 'error' | 'refresh'> {
  /** `data` is still the reply to an earlier choice. It stays so that the filters keep their place and the focus. */
  isOutdated: boolean;
}

type Scope = Pick<ParamsOf<typeof getListing>, 'classifyId' | 'shopId' | 'groupId' | 'search' | 'page'>;

/** Reads a list with the layout, filters, sort and page in the URL. Without a scope, nothing is sent. */
export function useFilteredList(scope: Scope | undefined): FilteredListState {
  const query = useQuery();
  const { pageSize: _pageSize, ...sortedPage } = useListingParams();
  const [column] = useColumnSort();
  const filter = query.text('filter');
  const call =
    scope &&
    request(getListing, {
      view: layoutNamed(query.text('view')) ?? layoutNamed(rememberedLayout()),
      pumpId: query.id('pumpId'),
      inStock: query.text('inStock') === '1' ? 1 : undefined,
      filter: readChoices(filter) && filter,
      sortBy: column?.key,
      descending: column?.isDescending ? 1 : undefined,
      ...sortedPage,
      ...scope,
    });
  const { data: current, error, refresh } = useApi(call);
  const { data } = useApi(call, { keepPreviousData: true });
  return { data, error, refresh, isOutdated: current === undefined };
}
