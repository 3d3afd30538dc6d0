import type { ReactNode } from 'react';
import { visuallyHidden } from '../../../blocks/kit/theme/text.css';
import { Column } from '../../../blocks/kit/ui/column';
import { title } from '../../../blocks/kit/ui/section-heading.css';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getShopProductGroups, getShopProducts } from '../../../services/contract/catalogue/shops';
import { FilteredList } from '../filtered-list/filtered-list';
import { ListSkeleton } from '../filtered-list/list-skeleton';
import { useFilteredList, useHasFilters } from '../filtered-list/use-filtered-list';
import { ChipFilter } from '../listing/chip-filter';
import { KeywordForm } from '../../shared/search/keyword-form';
import { ProductListing } from '../listing/product-listing';
import { SearchedInsteadNote } from '../../shared/search/searched-instead-note';
import { useListingParams } from '../listing/use-listing';
import { useSearch } from '../../shared/search/use-search';
import * as css from './store.css';

interface StoreProductsProps {
  shopId: number;
  /** The links to the shop's pages. They name this one, so they take the place of the visible heading. */
  pages?: ReactNode;
}

export function StoreProducts({ shopId, pages }: StoreProductsProps) {
  const t = useText();
  const query = useQuery();
  const entered = useSearch();
  const search = entered.keyword;
  const groupId = query.id('groupId');
  const { data: groups = [] } = useApi(request(getShopProductGroups, { shopId }));
  const hasFilters = useHasFilters();
  const scope = search === undefined ? undefined : { shopId, groupId, search };
  const params = useListingParams();
  const filtered = useFilteredList(hasFilters ? scope : undefined);
  const found = useApi(
    scope && hasFilters === false ? request(getShopProducts, { ...scope, ...params }) : undefined,
  );
  const nothingFound = entered.isChecking ? (
    <ListSkeleton />
  ) : (
    <StateMessage kind="notFound" title={t('results.noProduct')} />
  );
  const empty = search ? nothingFound : undefined;

  return (
    <Column>
      <div className={css.listHeading}>
        <h2 className={pages ? visuallyHidden : title.h2}>{t('store.products')}</h2>
        {pages}
        <KeywordForm label={t('store.search')} />
      </div>
      <SearchedInsteadNote search={entered} />
      {groups.length > 0 && (
        <ChipFilter
          label={t('store.groups')}
          options={[
            { value: undefined, label: t('listing.all') },
            ...groups.map(({ classifyId, classifyName }) => ({ value: classifyId, label: classifyName })),
          ]}
          current={groupId}
          onSelect={(value) => query.set({ groupId: value, page: undefined })}
        />
      )}
      {hasFilters === undefined && <ListSkeleton />}
      {hasFilters && <FilteredList state={filtered} empty={empty} />}
      {hasFilters === false && (
        <ProductListing state={{ ...found, data: found.data?.page }} priceFilter empty={empty} />
      )}
    </Column>
  );
}
