import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Column } from '../../../blocks/kit/ui/column';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';
import { SectionHeading } from '../../../blocks/kit/ui/section-heading';
import { Tabs } from '../../../blocks/kit/ui/tabs';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { searchProducts } from '../../../services/contract/catalogue/search';
import { searchShops } from '../../../services/contract/catalogue/shops';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { KeywordForm } from '../../shared/search/keyword-form';
import { PagedList } from '../../shared/lists/paged-list';
import { FilteredList } from '../filtered-list/filtered-list';
import { ListSkeleton } from '../filtered-list/list-skeleton';
import { useFilteredList, useHasFilters } from '../filtered-list/use-filtered-list';
import { ProductListing } from '../listing/product-listing';
import { SearchedInsteadNote } from '../../shared/search/searched-instead-note';
import { useListingParams } from '../listing/use-listing';
import { useSearch } from '../../shared/search/use-search';
import { FoundShops } from './found-shops';
import { HotSearches } from './hot-searches';
import { NothingFound } from './nothing-found';
import { PumpFilter } from './pump-filter';
import { SupersededNote } from './superseded-note';

const SHOPS_PER_PAGE = 10;
/** Older links name the scope in Chinese. */
const SHOP_SCOPES = ['shop', '店铺'];

export default function SearchScreen() {
  const t = useText();
  const query = useQuery();
  const entered = useSearch();
  const search = entered.keyword;
  const scope = SHOP_SCOPES.includes(query.text('searchVal') ?? '') ? 'shop' : 'product';
  const title = entered.text
    ? t('results.for', { keyword: search ?? entered.text })
    : t('results.everything');
  useDocumentTitle(title);

  // The other tab's first page supplies its count, and is already cached when the buyer opens that tab.
  const listing = useListingParams();
  const pageOf = (tab: typeof scope) => (tab === scope ? listing.page : 1);
  const hasFilters = useHasFilters();
  const filtered = useFilteredList(
    hasFilters && search !== undefined ? { search, page: pageOf('product') } : undefined,
  );
  const products = useApi(
    search === undefined || hasFilters !== false
      ? undefined
      : request(searchProducts, { search, pumpId: query.id('pumpId'), ...listing, page: pageOf('product') }),
  );
  const shops = useApi(
    search === undefined
      ? undefined
      : request(searchShops, { search, page: pageOf('shop'), pageSize: SHOPS_PER_PAGE }),
  );

  const productCount = hasFilters ? filtered.data?.productCount : products.data?.total;
  const isNothingFound = productCount === 0 && !filtered.data?.remedies.length;

  function productList() {
    const empty = <NothingFound scope="product" />;
    if (hasFilters === undefined) return <ListSkeleton />;
    if (hasFilters) return <FilteredList state={filtered} empty={empty} />;
    return (
      <>
        <PumpFilter />
        <ProductListing state={products} priceFilter empty={empty} />
      </>
    );
  }

  return (
    <Column>
      <Breadcrumbs trail={[{ label: t('results.title') }]} />
      <SectionHeading as="h1" title={title}>
        <KeywordForm label={t('results.keyword')} />
      </SectionHeading>
      <SearchedInsteadNote search={entered} />
      <SupersededNote partNumber={search} />
      {(!entered.text || isNothingFound) && <HotSearches />}
      <Tabs
        label={t('results.title')}
        tabs={[
          { id: 'product', label: t('results.products'), count: productCount },
          { id: 'shop', label: t('results.shops'), count: shops.data?.total },
        ]}
        current={scope}
        onSelect={(searchVal) => query.set({ searchVal, page: undefined }, { replace: true })}
      >
        {scope === 'product' ? (
          productList()
        ) : (
          <PagedList
            state={shops}
            pageSize={SHOPS_PER_PAGE}
            skeleton={<SkeletonLines height={220} />}
            empty={<NothingFound scope="shop" />}
          >
            {(found) => <FoundShops shops={found} />}
          </PagedList>
        )}
      </Tabs>
    </Column>
  );
}
