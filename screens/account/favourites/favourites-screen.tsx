import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { Checkbox } from '../../../blocks/kit/forms/choice';
import { usePage } from '../../../blocks/kit/ui/pagination';
import { ProductGrid, ProductGridSkeleton } from '../../../blocks/kit/commerce/product-grid';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { Tabs, useTab } from '../../../blocks/kit/ui/tabs';
import { muted } from '../../../blocks/kit/theme/text.css';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi, usePersist, useSend, type ApiState } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import {
  getFavouriteProducts,
  getFavouriteShops,
  removeFavourites,
  type FavouriteShop,
} from '../../../services/contract/content/favourites';
import { UserCenterPage } from '../../shared/layout/user-center-page';
import { KeywordForm, useKeyword } from '../../shared/search/keyword-form';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchedInsteadNote } from '../../shared/search/searched-instead-note';
import { useLiteralSearch } from '../../shared/search/use-search';
import { ListCard, CardList } from '../../shared/lists/list-card';
import { ShopIdentity } from '../../catalogue/store/shop-identity';
import { stack } from '../../shared/layout/layout.css';
import { SavedProducts } from './saved-products';
import { SelectionToolbar, useSelection, type Selection } from './selection';

const PAGE_SIZE = 12;
const PRODUCTS_PER_SHOP = 4;

/** Returns the search parameters, or undefined while a long keyword is being looked up. */
function useFavouritesParams() {
  const { keyword: search } = useLiteralSearch();
  const page = usePage();
  return search === undefined ? undefined : { search, page, pageSize: PAGE_SIZE };
}

const idOf = ({ collectId }: { collectId: number }) => collectId;

interface FavouritesProps<Item> {
  state: ApiState<{ total: number; list: Item[] }>;
  children: (items: Item[], selection: Selection) => ReactNode;
}

function Favourites<Item extends { collectId: number }>({ state, children }: FavouritesProps<Item>) {
  const t = useText();
  const send = useSend();
  const keyword = useKeyword();
  const selection = useSelection(state.data?.list.map(idOf) ?? []);
  usePersist('collectData', state.data?.list);

  const remove = (ids: number[]) => send(request(removeFavourites, { ids })).then(() => state.mutate());
  const browse = <ButtonLink href={paths.home()}>{t('cart.browse')}</ButtonLink>;
  const empty = keyword ? (
    <StateMessage kind="notFound" title={t('account.noMatch')} />
  ) : (
    <StateMessage icon={Heart} title={t('favourites.empty')} action={browse}>
      {t('favourites.empty.detail')}
    </StateMessage>
  );
  return (
    <PagedList state={state} pageSize={PAGE_SIZE} skeleton={<ProductGridSkeleton count={4} />} empty={empty}>
      {(items) => (
        <div className={stack}>
          <SelectionToolbar selection={selection} onDelete={remove} />
          {children(items, selection)}
        </div>
      )}
    </PagedList>
  );
}

function FavouriteProducts() {
  const params = useFavouritesParams();
  return (
    <Favourites state={useApi(params && request(getFavouriteProducts, params))}>
      {(products, selection) => <SavedProducts products={products} idOf={idOf} selection={selection} />}
    </Favourites>
  );
}

function ShopCard({ shop, selection }: { shop: FavouriteShop; selection: Selection }) {
  const t = useText();
  const header = (
    <>
      <Checkbox
        hideLabel
        label={t('cart.select', { name: shop.shopName })}
        {...selection.checkbox([idOf(shop)])}
      />
      <ShopIdentity shop={{ ...shop, shopBrief: '', shopAdress: '' }} as="h2" />
    </>
  );
  const followers = <span className={muted}>{t('favourites.followers', { count: shop.person })}</span>;
  return (
    <ListCard header={header} status={followers}>
      <ProductGrid products={shop.productList.slice(0, PRODUCTS_PER_SHOP)} columns={PRODUCTS_PER_SHOP} />
    </ListCard>
  );
}

function FavouriteShops() {
  const params = useFavouritesParams();
  return (
    <Favourites state={useApi(params && request(getFavouriteShops, params))}>
      {(shops, selection) => (
        <CardList>
          {shops.map((shop) => (
            <ShopCard key={shop.collectId} shop={shop} selection={selection} />
          ))}
        </CardList>
      )}
    </Favourites>
  );
}

export default function FavouritesScreen() {
  const t = useText();
  const [tab, setTab] = useTab(['products', 'shops']);
  const search = useLiteralSearch();
  const title = t('shell.account.favourites');
  const tabs = [
    { id: 'products', label: t('shell.search.products') },
    { id: 'shops', label: t('shell.search.shops') },
  ] as const;
  return (
    <UserCenterPage title={title} tools={<KeywordForm label={t('favourites.search')} />}>
      <SearchedInsteadNote search={search} />
      <Tabs label={title} tabs={tabs} current={tab} onSelect={setTab}>
        {tab === 'products' ? <FavouriteProducts /> : <FavouriteShops />}
      </Tabs>
    </UserCenterPage>
  );
}
