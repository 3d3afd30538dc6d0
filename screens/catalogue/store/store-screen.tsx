import { Breadcrumbs } from '../../../blocks/kit/ui/breadcrumbs';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Skeleton } from '../../../blocks/kit/ui/skeleton';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getShop, type ShopProfile } from '../../../services/contract/catalogue/shops';
import { storeCanvas } from '../canvas/canvas-query';
import { PageCanvas } from '../canvas/page-canvas';
import { useCanvas } from '../canvas/use-canvas';
import { layoutNamed } from '../filtered-list/use-filtered-list';
import { ChipLinks } from '../listing/chip-links';
import { MalformedLink, NotFound } from '../../shared/loading/screen-states';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { ShareRow } from '../share/share-row';
import { StoreHeader } from './store-header';
import { StoreProducts } from './store-products';
import * as css from './store.css';

export default function StoreScreen() {
  const shopId = useQuery().id('shopId');
  return shopId ? <Store key={shopId} shopId={shopId} /> : <MalformedLink />;
}

function Store({ shopId }: { shopId: number }) {
  const t = useText();
  const query = useQuery();
  // A shop's profile holds no price, so it may stay while the viewer signs in.
  const shop = useApi(request(getShop, { shopId }), { keepPreviousData: true });
  const canvas = useCanvas(storeCanvas(shopId));
  if (shop.data?.shopId === 0) return <NotFound title={t('store.notFound')} />;

  const showsProducts = query.text('view') === 'products' || layoutNamed(query.text('view')) !== undefined;
  const views = [
    { label: t('store.home'), href: paths.store(shopId), current: !showsProducts },
    { label: t('store.products'), href: `${paths.store(shopId)}&view=products`, current: showsProducts },
  ];
  const hasPages = Boolean(canvas.data?.json) || canvas.error !== undefined;
  const pages = hasPages && <ChipLinks inline={showsProducts} label={t('store.pages')} chips={views} />;
  const products = <StoreProducts shopId={shopId} pages={showsProducts && pages} />;

  return (
    <>
      <Column>
        <Loaded state={shop} skeleton={<Skeleton height={72} className={css.loading} />} compact>
          {(profile) => <Heading shop={profile} />}
        </Loaded>
        {!showsProducts && pages}
      </Column>
      {showsProducts ? (
        products
      ) : (
        <PageCanvas canvas={canvas} page={{ kind: 'store', shopId }} fallback={products} />
      )}
    </>
  );
}

function Heading({ shop }: { shop: ShopProfile }) {
  useDocumentTitle(shop.shopName);
  return (
    <>
      <ShareRow page={{ kind: 'store', id: shop.shopId }}>
        <Breadcrumbs trail={[{ label: shop.shopName }]} />
      </ShareRow>
      <StoreHeader shop={shop} />
    </>
  );
}
